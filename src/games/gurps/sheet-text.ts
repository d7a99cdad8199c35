import { put } from '../../engine/lists.ts';
import { capital } from '../../engine/words.ts';
import type { Dialect, Fact } from '../../sheet-reader/facts.ts';
import { fact, levelIn, lineOf, putNamed, written } from '../../sheet-reader/facts.ts';
import type { Item } from '../../sheet-reader/items.ts';
import { plain } from '../../sheet-reader/items.ts';
import { oneOf } from '../../sheet-reader/percent.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { withBook, withPractice } from '../../sorcerer/sorcerer.ts';
import { maneuversOf } from '../../traditions/rune-focus/state.ts';
import { craftLevel, runeLevel } from '../../traditions/runecraft/rules/levels.ts';
import { RUNE_DIFFICULTIES, RUNES, runeId, runeNamed } from '../../traditions/runecraft/rules/runes.ts';
import { symbolDrawingOf } from '../../traditions/runecraft/rules/runesmith.ts';
import { houseBookOf, skillsOf, withSkills } from '../../traditions/runecraft/state.ts';
import type { Spell } from './body.ts';
import { ATTRIBUTES, bodyOf, LANGUAGES, runeLoreOf, withBody } from './body.ts';
import { fatigue } from './fatigue.ts';
import { atLevel } from './skill.ts';

const FULL_NAMES = ['strength', 'dexterity', 'intelligence', 'health'];

function levelFact(key: string, label: string, item: Item, apply: Fact['apply'], remark?: string): Fact[] | undefined {
  const value = levelIn(item);
  return value === undefined ? undefined : [fact(key, label, value, item, apply, remark)];
}

export function spellFact(item: Item, name: string, listed?: Partial<Spell>): Fact[] | undefined {
  const spell = { name, energy: 1, seconds: 1, minutes: 0, element: 'none', ...listed } as const;
  const apply: Fact['apply'] = (now, level) =>
    withBody(now, { spells: putNamed(bodyOf(now).spells, { ...spell, level }) });
  return levelFact(
    `spell/${plain(name)}`,
    name,
    item,
    apply,
    listed?.energy === undefined ? 'set its energy after importing' : undefined,
  );
}

/** "(2 energy, 10 s, 60 min, fire)" after a spell's name. */
function listedIn(item: Item): Partial<Spell> | undefined {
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
export const gurps: Dialect = {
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
    if (/^(hp|hitpoints)$/.test(name))
      return levelFact('hp', 'HP', item, (now, hitPoints) => withBody(now, { hitPoints }));
    if (/^(runelore|hiddenlorerunes?)$/.test(name + (name === 'hiddenlore' ? plain(item.notes.join()) : '')))
      return levelFact('lore', 'Rune Lore', item, (now, level) => withBody(now, { runeLore: atLevel(level) }));
  },
  unknown: (name, item) => (item.section === 'spells' ? spellFact(item, name, listedIn(item)) : undefined),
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
    const pools = [typed !== null && `FP ${typed}`, hitPoints !== null && `HP ${hitPoints}`].filter(Boolean);
    const spoken = language === 'native' ? [] : [`Languages: Magick (${capital(language)})`];
    return [[...ATTRIBUTES.map((stat) => `${stat} ${stats[stat]}`), ...pools].join(' '), ...spoken];
  },
};

const loreText = (sorcerer: Sorcerer): string[] =>
  runeLoreOf(sorcerer) === undefined ? [] : [`Rune Lore-${runeLoreOf(sorcerer)}`];

const spellLines = (sorcerer: Sorcerer): string[] =>
  lineOf(
    'Spells',
    bodyOf(sorcerer).spells.map(
      ({ name, level, energy, seconds, minutes, element }) =>
        `${written(name)} (${energy} energy, ${seconds} s, ${minutes} min${element === 'none' ? '' : `, ${element}`})-${level}`,
    ),
  );

const CRAFTS =
  /^(smith|blacksmith|armou?ry|artist|carpentry|jewell?er|leatherworking|masonry|sewing|pottery|woodworking|engraving|calligraphy)$/;

function craftFact(typed: string, item: Item): Fact[] | undefined {
  // Iron is what a smith works unless the sheet says otherwise.
  const kinds = item.notes.filter((note) => !(plain(typed) === 'smith' && plain(note) === 'iron'));
  const name = [typed, ...kinds.map((note) => `(${note})`)].join(' ');
  return levelFact(`craft/${plain(name)}`, name, item, (now, level) =>
    withSkills(now, {
      crafts: putNamed(skillsOf(now).crafts, { name, difficulty: 'average', rating: atLevel(level) }),
    }),
  );
}

const withRune = (sorcerer: Sorcerer, rune: string, level: number): Sorcerer =>
  withSkills(sorcerer, {
    runes: put(skillsOf(sorcerer).runes, { rune, rating: atLevel(level) }, (known) => known.rune === rune),
  });

function ownRune(name: string, item: Item): Fact[] | undefined {
  const rune = {
    name,
    word: oneOf(['verb', 'noun'], item) ?? 'noun',
    difficulty: oneOf(RUNE_DIFFICULTIES, item) ?? 'average',
  } as const;
  const apply: Fact['apply'] = (now, level) =>
    withRune(
      withBook(now, 'runecraft', { ...houseBookOf(now), runes: putNamed(houseBookOf(now).runes, rune) }),
      runeId(name),
      level,
    );
  return levelFact(`rune/${runeId(name)}`, `${name} rune`, item, apply, 'a rune of your own');
}

export const runecraft: Dialect = {
  known(name, item) {
    const [note = ''] = item.notes;
    if (item.section === 'spells' || item.section === 'techniques' || item.section === 'maneuvers') return;
    const framed = /^(rune|symboldrawing|runemagic)$/.test(name);
    const id = framed ? plain(note) : name.replace(/^(rune|symboldrawing)|rune$/, '');
    const rune = RUNES.find((each) => each.id === id);
    if (rune) return levelFact(`rune/${id}`, `${rune.name} rune`, item, (now, level) => withRune(now, id, level));
    if (name.startsWith('symboldrawing') && /^(runes?)?$/.test(id))
      return levelFact('drawing', 'Symbol Drawing', item, (now, level) =>
        withSkills(now, { symbolDrawing: atLevel(level) }),
      );
    if (framed && note && name !== 'symboldrawing') return ownRune(note, { ...item, notes: [] });
    if (/^runesmith(cult)?rank$/.test(name))
      return levelFact('rank', 'Runesmith rank', item, (now, rank) => withSkills(now, { rank }));
    if (CRAFTS.test(name)) return craftFact(capital(name), item);
  },
  unknown(name, item) {
    if (item.section === 'runes') return ownRune(name, item);
    if (item.section === 'crafts') return craftFact(name, item);
    if (item.section !== 'techniques' || !item.numerals.length) return;
    const below = Math.abs(item.numerals.find(({ wrap }) => wrap === '(')?.value ?? 0);
    const bought = item.numerals.find(({ sign }) => sign === '+')?.value;
    const apply: Fact['apply'] = (now, levels) =>
      withSkills(now, { techniques: putNamed(skillsOf(now).techniques, { name, below, bought: levels }) });
    return bought === undefined
      ? undefined
      : [fact(`technique/${plain(name)}`, `${name}, levels bought`, bought, item, apply)];
  },
  traits: (text) => [
    ...(/rune[\s-]*master/i.test(text)
      ? [
          fact('master', 'Rune Master (1 is yes)', 1, { line: 0 }, (now, yes) =>
            withSkills(now, { runeMaster: yes > 0 }),
          ),
        ]
      : []),
    ...(/rune-?smith/i.test(text)
      ? [fact('smith', 'Runesmith (1 is yes)', 1, { line: 0 }, (now, yes) => withSkills(now, { runesmith: yes > 0 }))]
      : []),
  ],
  write(sorcerer) {
    const { runeMaster, runesmith, rank, runes, crafts, symbolDrawing, techniques } = skillsOf(sorcerer);
    const craftText = (craft: (typeof crafts)[number]): string =>
      `${CRAFTS.test(craft.name.toLowerCase()) ? craft.name : written(craft.name)}-${craftLevel(sorcerer, craft)}`;
    const usual = crafts.filter(({ name }) => CRAFTS.test(name.toLowerCase()));
    const runeText = ({ rune: id }: (typeof runes)[number]): string => {
      const rune = runeNamed(sorcerer, id);
      return `${written(rune.name)}${RUNES.includes(rune) ? '' : ` (${rune.difficulty}, ${rune.word})`}-${runeLevel(sorcerer, rune)}`;
    };
    return [
      ...lineOf(
        'Advantages',
        [runeMaster && 'Rune Master', runesmith && 'Runesmith', rank > 0 && `Runesmith Rank ${rank}`].filter(
          (each) => each !== false,
        ),
      ),
      ...lineOf('Skills', [
        ...loreText(sorcerer),
        ...(symbolDrawing ? [`Symbol Drawing (Runes)-${symbolDrawingOf(sorcerer)}`] : []),
        ...usual.map(craftText),
      ]),
      ...lineOf('Crafts', crafts.filter((craft) => !usual.includes(craft)).map(craftText)),
      ...lineOf('Runes', runes.map(runeText)),
      ...lineOf(
        'Techniques',
        techniques.map(({ name, below, bought }) => `${written(name)} (-${below}) +${bought}`),
      ),
      ...spellLines(sorcerer),
    ];
  },
};

export const runeFocus: Dialect = {
  known: () => undefined,
  unknown: (name, item) =>
    item.section === 'maneuvers'
      ? levelFact(`maneuver/${plain(name)}`, `${name} maneuver`, item, (now, level) =>
          withPractice(now, 'rune-focus', { runes: putNamed(maneuversOf(now), { name, level }) }),
        )
      : undefined,
  write: (sorcerer) => [
    ...lineOf('Skills', loreText(sorcerer)),
    ...lineOf(
      'Maneuvers',
      maneuversOf(sorcerer).map(({ name, level }) => `${written(name)}-${level}`),
    ),
    ...spellLines(sorcerer),
  ],
};
