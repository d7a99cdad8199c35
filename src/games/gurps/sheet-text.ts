import { equal } from '../../engine/equal.ts';
import { capital, plain, sameName } from '../../engine/words.ts';
import type { Dialect, Fact } from '../../sheet-reader/facts.ts';
import { fact, levelIn, lineOf, written } from '../../sheet-reader/facts.ts';
import type { Item } from '../../sheet-reader/items.ts';
import { oneOf } from '../../sheet-reader/percent.ts';
import { putByName } from '../../sorcerer/named.ts';
import { SKILLS } from '../../sorcerer/skills.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import type { Spell } from './body.ts';
import {
  ATTRIBUTES,
  bodyOf,
  ELEMENTS,
  fromFigures,
  LANGUAGES,
  NOTHING_LISTED,
  runeLoreOf,
  SPELLS,
  withBody,
} from './body.ts';
import { fatigue } from './fatigue.ts';
import { workedHitPoints } from './hit-points.ts';
import { atLevel } from './skill.ts';

const FULL_NAMES = ['strength', 'dexterity', 'intelligence', 'health'];

export function levelFact(
  key: string,
  label: string,
  item: Item,
  apply: Fact['apply'],
  remark?: string,
): Fact[] | undefined {
  const value = levelIn(item);
  return value === undefined ? undefined : [fact(key, label, value, item, apply, remark)];
}

function spellFact(item: Item, name: string, listed?: Partial<Spell>): Fact[] | undefined {
  const spell = { name, ...NOTHING_LISTED, ...listed };
  const apply: Fact['apply'] = (now, level) => putByName(now, SPELLS, { ...spell, level })[0];
  return levelFact(
    `spell/${plain(name)}`,
    name,
    item,
    apply,
    listed?.cost ? undefined : 'its cost is asked at the first cast',
  );
}

function skillFact(item: Item, name: string): Fact[] | undefined {
  const based = ATTRIBUTES.find((each) => item.notes.some((note) => sameName(note, each)));
  return levelFact(
    `other/${plain(name)}`,
    name,
    item,
    (now, skill) => putByName(now, SKILLS, { name, skill, based })[0],
  );
}

const FIELDS = ['class', 'cost', 'upkeep', 'time', 'duration', 'resist'] as const;

/** A note cannot hold parentheses, so they are written as braces. */
const FIELD = new RegExp(`(${FIELDS.join('|')}) "([^"]*)"`, 'g');

/** As a GCS file lists it, or in a note after a spell's name: "(2 energy, 10 s, 60 min, fire)" or "(cost "1-3", fire)". */
function listedIn(item: Item): Partial<Spell> | undefined {
  if (item.listed) {
    const { colleges, ...listed } = item.listed;
    return { ...listed, element: ELEMENTS.find((element) => colleges.includes(element)) ?? 'none' };
  }
  const note = item.notes.join();
  const element = oneOf(['air', 'water', 'fire'], { ...item, notes: [note.replace(FIELD, '')] }) ?? 'none';
  const fields = [...note.matchAll(FIELD)].map(([, field, text = '']) => [
    field,
    text.replaceAll('{', '(').replaceAll('}', ')'),
  ]);
  if (fields.length) return { ...Object.fromEntries(fields), element };
  const [, cost, seconds, minutes] = /(\d+) energy, (\d+) s, (\d+) min/.exec(note) ?? [];
  return cost ? { ...fromFigures(cost, Number(seconds), Number(minutes)), element } : undefined;
}

function listedText(spell: Spell): string {
  const [seconds, minutes] = [Number.parseInt(spell.time, 10), Number.parseInt(spell.duration, 10) || 0];
  const short = /^\d+$/.test(spell.cost) && equal(spell, { ...spell, ...fromFigures(spell.cost, seconds, minutes) });
  const fields = short
    ? [`${spell.cost} energy, ${seconds} s, ${minutes} min`]
    : FIELDS.flatMap((field) =>
        spell[field] || field === 'cost'
          ? `${field} "${spell[field].replaceAll('(', '{').replaceAll(')', '}').replace(/["“”]/g, '')}"`
          : [],
      );
  return [...fields, ...(spell.element === 'none' ? [] : [spell.element])].join(', ');
}

/** What all GURPS sorcerers have. */
export const dialect: Dialect = {
  known(name, item) {
    const stat = ATTRIBUTES.find((each, n) => name === each.toLowerCase() || name === FULL_NAMES[n]);
    const value = item.numerals.find(({ wrap }) => !wrap);
    // "IQ+1" and "DX-2" are a skill's relative level.
    if (stat && value && item.section !== 'spells' && value.sign !== '+' && !(value.sign && value.value < 5))
      return [
        fact(stat, stat, value.value, item, (now, to) =>
          withBody(now, { stats: { ...bodyOf(now).stats, [stat]: to } }),
        ),
      ];
    if (/^(fp|fatigue(points)?)$/.test(name))
      return levelFact('fp', 'FP', item, (now, to) =>
        fatigue(now).most === to ? now : withBody(now, { fatigue: to }),
      );
    if (name === 'will' && item.section !== 'spells')
      return levelFact('will', 'Will', item, (now, skill) =>
        skill === bodyOf(now).stats.IQ ? now : putByName(now, SKILLS, { name: 'Will', skill })[0],
      );
    if (/^(per|perception|dodge)$/.test(name) && item.section === 'attributes')
      return skillFact(item, name === 'dodge' ? 'Dodge' : 'Perception');
    if (/^(magery|magicalaptitude)$/.test(name) && item.section !== 'spells')
      return levelFact('magery', 'Magery', item, (now, magery) => withBody(now, { magery }));
    if (/^(energyreserve|er)(magical|magic)?$/.test(name) && !/psi|chi|divine|holy|super/i.test(item.notes.join()))
      return levelFact('reserve', 'Energy Reserve', item, (now, reserve) => withBody(now, { reserve }));
    if (/^(hp|hitpoints)$/.test(name))
      return levelFact('hp', 'HP', item, (now, to) =>
        withBody(now, { hitPoints: to === workedHitPoints(now) ? 'worked' : to }),
      );
    if (/^(runelore|hiddenlorerunes?)$/.test(name + (name === 'hiddenlore' ? plain(item.notes.join()) : '')))
      return levelFact('lore', 'Rune Lore', item, (now, level) => withBody(now, { runeLore: atLevel(level) }));
  },
  unknown(name, item) {
    if (item.section === 'otherskills') return skillFact(item, name);
    return item.section === 'spells' ? spellFact(item, name, listedIn(item)) : undefined;
  },
  traits(text) {
    const spoken = /(?:magick|lingua praestantia)[^\n,;]{0,30}?(accented|broken)/i.exec(text)?.[1]?.toLowerCase();
    const language = LANGUAGES.find((each) => each === spoken);
    return language
      ? [
          fact('language', `${capital(language)} Magick (1 is yes)`, 1, { line: 0 }, (now, yes) =>
            yes ? withBody(now, { language }) : now,
          ),
        ]
      : [];
  },
  write(sorcerer) {
    const { stats, fatigue: typed, hitPoints, language, magery, reserve } = bodyOf(sorcerer);
    const pools = [
      typed !== null && `FP ${typed}`,
      typeof hitPoints === 'number' && `HP ${hitPoints}`,
      magery !== null && `Magery ${magery}`,
      reserve > 0 && `Energy Reserve ${reserve}`,
    ].filter(Boolean);
    const spoken = language === 'native' ? [] : [`Languages: Magick (${capital(language)})`];
    return [[...ATTRIBUTES.map((stat) => `${stat} ${stats[stat]}`), ...pools].join(' '), ...spoken];
  },

  writeLast: (sorcerer) =>
    lineOf(
      'Other skills',
      SKILLS.of(sorcerer).map(({ name, skill, based }) => `${written(name)}${based ? ` (${based})` : ''}-${skill}`),
    ),
};

export const loreText = (sorcerer: Sorcerer): string[] =>
  runeLoreOf(sorcerer) === undefined ? [] : [`Rune Lore-${runeLoreOf(sorcerer)}`];

export const spellLines = (sorcerer: Sorcerer): string[] =>
  lineOf(
    'Spells',
    bodyOf(sorcerer).spells.map((spell) => `${written(spell.name)} (${listedText(spell)})-${spell.level}`),
  );
