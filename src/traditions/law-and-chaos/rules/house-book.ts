import { head, type Procedure, refuse, say } from '../../../engine/action.ts';
import { equal } from '../../../engine/equal.ts';
import { unique } from '../../../engine/lists.ts';
import { sameName } from '../../../engine/words.ts';
import type { Dependant } from '../../../sorcerer/model/descriptions.ts';
import { checkEdit, editing, editList, putItem } from '../../../sorcerer/model/named.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { Lists, Named } from '../../../sorcerer/model/state.ts';
import { HOUSE_RUNES, HOUSE_SPELLS, type HouseBook, HouseRune, Spell, skillsOf, withSkills } from '../state.ts';
import { SPELLS } from './book/index.ts';
import { faultIn } from './dial.ts';
import { findRune, libraryOf } from './library.ts';
import { runeSkill, withRuneSkill } from './skills.ts';

const PRINTED = new Set(SPELLS.map(({ id }) => id));

export const inTheBook = (id: string): boolean => PRINTED.has(id);

function* dropSpell(sorcerer: Sorcerer, { id }: Spell): Procedure<Sorcerer> {
  const learnt = inTheBook(id) ? [] : skillsOf(sorcerer).spells.filter(({ spell }) => spell === id);
  const printed = SPELLS.find((spell) => spell.id === id);
  if (printed && HOUSE_SPELLS.of(sorcerer).some((spell) => spell.id !== id && sameName(spell.name, printed.name)))
    return yield* refuse(`The book calls it ${printed.name}, and another spell has that name now. Rename that first.`);
  if (printed) yield head({ title: `Restore the book’s ${printed.name}` });
  if (learnt.length) yield say('Your skill in it goes with it.');
  const forgotten = learnt.length
    ? withSkills(sorcerer, { spells: skillsOf(sorcerer).spells.filter((each) => !learnt.includes(each)) })
    : sorcerer;
  return HOUSE_SPELLS.set(
    forgotten,
    HOUSE_SPELLS.of(sorcerer).filter((spell) => spell.id !== id),
  );
}

const ALL_SPELLS = { ...HOUSE_SPELLS, of: (sorcerer: Sorcerer): Spell[] => [...libraryOf(sorcerer).spells.values()] };

export const saveSpell = editing(Spell, ALL_SPELLS, function* (sorcerer, { was, next }): Procedure<Sorcerer> {
  const { spells, runes } = libraryOf(sorcerer);
  const name = yield* checkEdit([...spells.values()], { was, next });
  if (!next) return was ? yield* dropSpell(sorcerer, was) : sorcerer;
  if (!next.runes.length || !next.runes.every((id) => runes.has(id))) return yield* refuse('Pick the spell’s runes.');
  const fault = next.dials.map(faultIn).find(Boolean);
  if (fault) return yield* refuse(fault);
  const spell = { ...next, id: was?.id, name, runes: unique(next.runes) };
  return equal(spell, was) ? sorcerer : putItem(sorcerer, HOUSE_SPELLS, spell)[0];
});

export const saveRune = editing(HouseRune, HOUSE_RUNES, function* (sorcerer, { was, next }): Procedure<Sorcerer> {
  const twin = next && findRune(null, next.name.trim().toLowerCase());
  if (twin) return yield* refuse(`The book already has that rune, as ${twin.name}.`);
  const edited = yield* editList(sorcerer, HOUSE_RUNES, { was, next });
  return was && !next && runeSkill(sorcerer, was.id) ? withRuneSkill(edited, was.id, 0) : edited;
});

export const named = (sorcerer: Sorcerer): Named[] => [
  ...libraryOf(sorcerer).spells.values(),
  ...HOUSE_RUNES.of(sorcerer),
];

export function dependants(sorcerer: Sorcerer): Dependant[] {
  const { runes, spells, ownRunes } = skillsOf(sorcerer);
  return [
    { name: 'your skills', ids: [...runes.map(({ rune }) => rune), ...spells.map(({ spell }) => spell)] },
    { name: 'your own species', ids: ownRunes },
    ...HOUSE_SPELLS.of(sorcerer).map(({ name, runes: ids }) => ({ name, ids })),
  ];
}

export const relinked = ({ spells, runes }: HouseBook, idHere: (list: string, id: string) => string): HouseBook => ({
  spells: spells.map((spell) => ({ ...spell, runes: spell.runes.map((id) => idHere('runes', id)) })),
  runes,
});

export function inEffect(sorcerer: Sorcerer): Lists {
  const { spells, runes } = libraryOf(sorcerer);
  return { spells: [...spells.values()], runes: [...runes.values()].map(({ path: _, tint: __, ...rune }) => rune) };
}
