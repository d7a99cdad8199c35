import { capital, plain, sameName } from '../../engine/words.ts';
import type { Dialect, Fact } from '../../sheet-reader/facts.ts';
import { fact, levelIn, lineOf, written } from '../../sheet-reader/facts.ts';
import type { Item } from '../../sheet-reader/items.ts';
import { oneOf } from '../../sheet-reader/percent.ts';
import { putByName } from '../../sorcerer/named.ts';
import { SKILLS } from '../../sorcerer/skills.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import type { Spell } from './body.ts';
import { ATTRIBUTES, bodyOf, ELEMENTS, LANGUAGES, runeLoreOf, SPELLS, withBody } from './body.ts';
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
  const spell = { name, energy: 1, seconds: 1, minutes: 0, element: 'none', ...listed } as const;
  const apply: Fact['apply'] = (now, level) => putByName(now, SPELLS, { ...spell, level })[0];
  return levelFact(
    `spell/${plain(name)}`,
    name,
    item,
    apply,
    listed?.energy === undefined ? 'set its energy after importing' : undefined,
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

/** As a GCS file lists it, or as "(2 energy, 10 s, 60 min, fire)" after a spell's name. */
function listedIn(item: Item): Partial<Spell> | undefined {
  if (item.listed) {
    const { colleges, ...figures } = item.listed;
    return { ...figures, element: ELEMENTS.find((element) => colleges.includes(element)) ?? 'none' };
  }
  const [, energy, seconds, minutes] = /(\d+) energy, (\d+) s, (\d+) min/.exec(item.notes.join()) ?? [];
  return energy
    ? {
        energy: Number(energy),
        seconds: Number(seconds),
        minutes: Number(minutes),
        element: oneOf(['air', 'water', 'fire'], item) ?? 'none',
      }
    : undefined;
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
    const { stats, fatigue: typed, hitPoints, language } = bodyOf(sorcerer);
    const pools = [typed !== null && `FP ${typed}`, typeof hitPoints === 'number' && `HP ${hitPoints}`].filter(Boolean);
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
    bodyOf(sorcerer).spells.map(
      ({ name, level, energy, seconds, minutes, element }) =>
        `${written(name)} (${energy} energy, ${seconds} s, ${minutes} min${element === 'none' ? '' : `, ${element}`})-${level}`,
    ),
  );
