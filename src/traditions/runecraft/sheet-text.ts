import { capital, plain } from '../../engine/words.ts';
import { levelFact, loreText, spellLines } from '../../games/gurps/sheet-text.ts';
import { atLevel } from '../../games/gurps/skill.ts';
import type { Dialect, Fact } from '../../sheet-reader/facts.ts';
import { fact, lineOf, written } from '../../sheet-reader/facts.ts';
import type { Item } from '../../sheet-reader/items.ts';
import { oneOf } from '../../sheet-reader/percent.ts';
import { putByName } from '../../sorcerer/named.ts';
import { craftLevel, runeLevel } from './rules/levels.ts';
import { RUNES, runeOf } from './rules/runes.ts';
import { symbolDrawingOf } from './rules/runesmith.ts';
import { CRAFTS, OWN_RUNES, RUNE_DIFFICULTIES, skillsOf, TECHNIQUES, withRuneSkill, withSkills } from './state.ts';

const USUAL_CRAFTS =
  /^(smith|blacksmith|armou?ry|artist|carpentry|jewell?er|leatherworking|masonry|sewing|pottery|woodworking|engraving|calligraphy)$/;

function craftFact(typed: string, item: Item): Fact[] | undefined {
  // Iron is what a smith works unless the sheet says otherwise.
  const kinds = item.notes.filter((note) => !(plain(typed) === 'smith' && plain(note) === 'iron'));
  const name = [typed, ...kinds.map((note) => `(${note})`)].join(' ');
  const apply: Fact['apply'] = (now, level) =>
    putByName(now, CRAFTS, { name, difficulty: 'average', rating: atLevel(level) })[0];
  // A craft alone makes nobody a Rune Master.
  return levelFact(`craft/${plain(name)}`, name, item, apply)?.map((each) => ({ ...each, commonplace: true }));
}

function ownRune(name: string, item: Item): Fact[] | undefined {
  const rune = {
    name,
    word: oneOf(['verb', 'noun'], item) ?? 'noun',
    difficulty: oneOf(RUNE_DIFFICULTIES, item) ?? 'average',
  } as const;
  const apply: Fact['apply'] = (now, level) => {
    const [written, { id }] = putByName(now, OWN_RUNES, rune);
    return withRuneSkill(written, id, atLevel(level));
  };
  return levelFact(`rune/${name.toLowerCase()}`, `${name} rune`, item, apply, 'a rune of your own');
}

export const dialect: Dialect = {
  known(name, item) {
    const [note = ''] = item.notes;
    if (item.section === 'spells' || item.section === 'techniques' || item.section === 'maneuvers') return;
    const framed = /^(rune|symboldrawing|runemagic)$/.test(name);
    const id = framed ? plain(note) : name.replace(/^(rune|symboldrawing)|rune$/, '');
    const rune = RUNES.find((each) => each.id === id);
    if (rune)
      return levelFact(`rune/${id}`, `${rune.name} rune`, item, (now, level) => withRuneSkill(now, id, atLevel(level)));
    if (name.startsWith('symboldrawing') && /^(runes?)?$/.test(id))
      return levelFact('drawing', 'Symbol Drawing', item, (now, level) =>
        withSkills(now, { symbolDrawing: atLevel(level) }),
      );
    if (framed && note && name !== 'symboldrawing') return ownRune(note, { ...item, notes: [] });
    if (/^runesmith(cult)?rank$/.test(name))
      return levelFact('rank', 'Runesmith rank', item, (now, rank) => withSkills(now, { rank }));
    if (USUAL_CRAFTS.test(name)) return craftFact(capital(name), item);
  },
  unknown(name, item) {
    if (item.section === 'runes') return ownRune(name, item);
    if (item.section === 'crafts') return craftFact(name, item);
    if (item.section !== 'techniques' || !item.numerals.length) return;
    const below = Math.abs(item.numerals.find(({ wrap }) => wrap === '(')?.value ?? 0);
    const bought = item.numerals.find(({ sign }) => sign === '+')?.value;
    const apply: Fact['apply'] = (now, levels) => putByName(now, TECHNIQUES, { name, below, bought: levels })[0];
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
      `${USUAL_CRAFTS.test(craft.name.toLowerCase()) ? craft.name : written(craft.name)}-${craftLevel(sorcerer, craft)}`;
    const usual = crafts.filter(({ name }) => USUAL_CRAFTS.test(name.toLowerCase()));
    const runeText = ({ rune: id }: (typeof runes)[number]): string => {
      const rune = runeOf(sorcerer, id);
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
