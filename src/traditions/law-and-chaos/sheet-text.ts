import { plain, sameName, slug } from '../../engine/words.ts';
import { skillFact } from '../../games/d100/sheet-text.ts';
import type { Dialect, Fact } from '../../sheet-reader/facts.ts';
import { fact, lineOf, written } from '../../sheet-reader/facts.ts';
import type { Item } from '../../sheet-reader/items.ts';
import { noteOf, oneOf, percentFact, runesNoted, withoutRune } from '../../sheet-reader/percent.ts';
import { putByName, putItem } from '../../sorcerer/named.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { SPELLS } from './rules/book/index.ts';
import { libraryOf, runeOf } from './rules/library.ts';
import { RUNE_ALIASES, RUNES, speciesName } from './rules/runes.ts';
import { withRuneSkill, withSpellSkill } from './rules/skills.ts';
import type { Spell } from './state.ts';
import { HOUSE_RUNES, HOUSE_SPELLS, skillsOf, withSkills } from './state.ts';

const withHouseSpell = (sorcerer: Sorcerer, spell: Spell): Sorcerer => putItem(sorcerer, HOUSE_SPELLS, spell)[0];

const lawRuneId = (name: string): string | undefined =>
  RUNES.find(({ id }) => id === (RUNE_ALIASES.get(name) ?? name))?.id;

const runeCalled = (sorcerer: Sorcerer, name: string): string | undefined =>
  lawRuneId(plain(name)) ?? HOUSE_RUNES.of(sorcerer).find((own) => sameName(own.name, name))?.id;

/** A spell may name a rune before the sheet lists it, or one that the sheet never lists. */
const withRuneCalled = (sorcerer: Sorcerer, name: string): Sorcerer =>
  runeCalled(sorcerer, name) ? sorcerer : putByName(sorcerer, HOUSE_RUNES, { name, kind: 'form' })[0];

/** A spell's difficulty is in parentheses, before the skill. */
const difficultyIn = ({ numerals }: Item): number | undefined =>
  numerals.length > 1 ? numerals.find(({ wrap }) => wrap === '(')?.value : undefined;

const speciesIn = ({ notes }: Item): string => speciesName(notes.find((note) => !note.includes('+')) ?? '');

const SPELLINGS: [RegExp, string][] = [
  [/^read(write)?own(language)?$/, 'Read/Write Own Language'],
  [/^worldlore$/, 'World Lore'],
];

export const dialect: Dialect = {
  known(name, item) {
    const rune =
      item.section === 'spells' && difficultyIn(item) !== undefined ? undefined : lawRuneId(withoutRune(name));
    if (rune)
      return percentFact(`rune/${rune}`, `${runeOf(null, rune).name} rune`, item, (now, skill) =>
        withRuneSkill(now, rune, skill),
      );
    if (name === 'ceremony')
      return percentFact(name, 'Ceremony', item, (now, ceremony) => withSkills(now, { ceremony }));
    const other = SPELLINGS.find(([spelt]) => spelt.test(name));
    if (other) return skillFact(other[1], item);

    const named = (spell: Spell, suffix: string): boolean =>
      [spell.name, spell.aka ?? ''].some((each) => each && plain(each) === name + suffix);
    const spell =
      SPELLS.find((each) => item.notes.length > 0 && named(each, plain(item.notes[0] ?? ''))) ??
      SPELLS.find((each) => named(each, ''));
    if (!spell) return;
    const species = spell.species === undefined ? '' : speciesIn(item) || spell.species;
    const difficulty = difficultyIn(item) ?? spell.difficulty;
    const remark =
      difficulty === spell.difficulty ? undefined : `difficulty ${difficulty}, where the book has ${spell.difficulty}`;
    const apply: Fact['apply'] = (now, skill) =>
      withSpellSkill(remark ? withHouseSpell(now, { ...spell, difficulty }) : now, { spell: spell.id, species, skill });
    const [key, label] = [`spell/${spell.id}/${species}`, `${spell.name}${species && ` (${species})`}`];
    const unskilled = item.numerals.every(
      ({ wrap, value, percent }) => wrap === '(' && !percent && value === spell.difficulty,
    );
    if (!unskilled) return percentFact(key, label, item, apply, remark);
    return item.section === 'spells'
      ? [fact(key, label, null, item, apply, 'no skill is given: type it in')]
      : undefined;
  },
  unknown(name, item) {
    const id = slug(name);

    if (item.section === 'spells' || (difficultyIn(item) !== undefined && item.section !== 'other')) {
      const runes = runesNoted(item);
      const species = speciesIn(item);
      const spell: Omit<Spell, 'id' | 'runes'> = {
        name,
        summary: '',
        difficulty: difficultyIn(item) ?? 0,
        reach: 'ranged',
        lasts: 'temporal',
        dials: [],
        species: species ? '' : undefined,
      };
      const apply: Fact['apply'] = (before, skill) => {
        const now = runes.reduce(withRuneCalled, before);
        const ids = runes.flatMap((rune) => runeCalled(now, rune) ?? []);
        const [written, item] = putByName(now, HOUSE_SPELLS, { ...spell, runes: ids });
        return withSpellSkill(written, { spell: item.id, species, skill });
      };
      return percentFact(`spell/${id}/${species}`, name, item, apply, 'not in the book: complete it after importing');
    }
    if (item.section !== 'runes') return;
    const rune = { name, kind: oneOf(['empowering', 'form'], item) ?? 'form' } as const;
    const apply: Fact['apply'] = (now, skill) => {
      const [written, item] = putByName(now, HOUSE_RUNES, rune);
      return withRuneSkill(written, item.id, skill);
    };
    return percentFact(`rune/${id}`, `${name} rune`, item, apply, 'a rune of your own');
  },
  write(sorcerer) {
    const { runes, spells, ceremony } = skillsOf(sorcerer);
    const runeText = ({ rune: id, skill }: (typeof runes)[number]): string => {
      const { name, kind } = runeOf(sorcerer, id);
      return `${written(name)}${lawRuneId(id) ? '' : ` (${kind})`} ${skill}%`;
    };
    const spellText = ({ spell: id, species, skill }: (typeof spells)[number]): string[] => {
      const spell = libraryOf(sorcerer).spells.get(id);
      if (!spell) return [];
      const printed = SPELLS.find((each) => each.id === id && each.name === spell.name);
      const own = printed || !spell.runes.length ? '' : noteOf(spell.runes.map((rune) => runeOf(sorcerer, rune).name));
      return [
        [printed ? spell.name : written(spell.name), species && `(${species})`, own, `(${spell.difficulty}) ${skill}%`]
          .filter(Boolean)
          .join(' '),
      ];
    };
    return [
      ...(ceremony ? [`Ceremony ${ceremony}%`] : []),
      ...lineOf('Runes', runes.map(runeText)),
      ...lineOf('Spells', spells.flatMap(spellText)),
    ];
  },
};
