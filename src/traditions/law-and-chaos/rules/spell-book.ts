import type { Procedure } from '../../../engine/action.ts';
import { head, refuse } from '../../../engine/action.ts';
import type { Glyph } from '../../../engine/glyph.ts';
import { put, unique } from '../../../engine/lists.ts';
import { capital, counted, freshSlug, listed } from '../../../engine/words.ts';
import { sameName } from '../../../sorcerer/named.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import type { HouseRune } from '../state.ts';
import { runeSkill, skillsOf, withRuneSkill, withSkills } from '../state.ts';
import { SPELLS } from './book/index.ts';
import { priceOf } from './dial.ts';
import { stepCost } from './duration.ts';
import { glyphs, houseBookOf, libraryOf, runeOf, withHouseBook, wordsFor } from './library.ts';
import { RUNE_ALIASES } from './runes.ts';
import type { Spell } from './spell.ts';

const inTheBook = (id: string): boolean => SPELLS.some((spell) => spell.id === id);

/** A blank id adds a spell; any other edits that spell, the book's own included. */
export function* saveSpell(sorcerer: Sorcerer, given: Spell): Procedure<Sorcerer> {
  const { spells, runes } = libraryOf(sorcerer);
  const name = given.name.trim();
  yield head({ title: `${given.id ? 'Edit' : 'Add'} ${name}` });
  if (!name) return yield* refuse('A spell needs a name.');
  if ([...spells.values()].some((other) => other.id !== given.id && sameName(other.name, name)))
    return yield* refuse(`The book already has a spell called ${name}.`);
  if (!given.runes.length || !given.runes.every((id) => runes.has(id))) return yield* refuse('Pick the spell’s runes.');
  const unnumbered = given.dials.find((dial) => dial.kind === 'scale' && !dial.unit.includes('#'));
  if (unnumbered)
    return yield* refuse(`Put # where the amount goes in what ${unnumbered.name} gives, as in #d6 or # m.`);
  const id = given.id || freshSlug(name, [...spells.keys(), 'new']);
  const spell = { ...given, id, name, runes: unique(given.runes) };
  if (JSON.stringify(spell) === JSON.stringify(spells.get(id))) return sorcerer;
  return withHouseBook(sorcerer, { spells: put(houseBookOf(sorcerer).spells, spell, (other) => other.id === id) });
}

/** Removes a house spell, or the house's changes to one of the book's. */
export function* dropSpell(sorcerer: Sorcerer, { id }: { id: string }): Procedure<Sorcerer> {
  const name = libraryOf(sorcerer).spells.get(id)?.name ?? id;
  yield head({ title: inTheBook(id) ? `Restore the book’s ${name}` : `Remove ${name}` });
  const next = withHouseBook(sorcerer, { spells: houseBookOf(sorcerer).spells.filter((spell) => spell.id !== id) });
  return inTheBook(id) ? next : withSkills(next, { spells: skillsOf(next).spells.filter(({ spell }) => spell !== id) });
}

export function* saveRune(sorcerer: Sorcerer, given: HouseRune): Procedure<Sorcerer> {
  const { runes } = libraryOf(sorcerer);
  const name = given.name.trim();
  yield head({ title: `${given.id ? 'Edit' : 'Add'} the ${name} rune` });
  const twin = [...runes.values()].find((rune) => sameName(rune.name, RUNE_ALIASES.get(name.toLowerCase()) ?? name));
  if (twin && twin.id !== given.id) return yield* refuse(`The book already has that rune, as ${twin.name}.`);
  const id = given.id || freshSlug(name, [...runes.keys(), ...RUNE_ALIASES.keys()]);
  return withHouseBook(sorcerer, {
    runes: put(houseBookOf(sorcerer).runes, { ...given, id, name }, (rune) => rune.id === id),
  });
}

export function* dropRune(sorcerer: Sorcerer, { id }: { id: string }): Procedure<Sorcerer> {
  const { name } = runeOf(sorcerer, id);
  const { spells, runes } = houseBookOf(sorcerer);
  const users = spells.filter((spell) => spell.runes.includes(id)).map((spell) => spell.name);
  if (skillsOf(sorcerer).ownRunes.includes(id)) users.push('your own species');
  if (users.length) return yield* refuse(`Take ${name} out of ${listed(users.slice(0, 5))} first.`);
  yield head({ title: `Remove the ${name} rune` });
  return withRuneSkill(withHouseBook(sorcerer, { runes: runes.filter((rune) => rune.id !== id) }), id, 0);
}

export interface BookRow extends Pick<Spell, 'id' | 'name' | 'summary' | 'difficulty' | 'species'> {
  runes: Glyph[];
}

export interface BookView {
  groups: { heading: string; rows: BookRow[] }[];
  more: number;
}

/**
 * The spells that match, each under its first form rune, or all under the one rune that is asked for.
 * `suited` puts first those whose runes the sorcerer has.
 */
export async function spellBook(
  sorcerer: Sorcerer | null,
  { wanted, rune, limit, suited }: { wanted: string; rune?: string; limit: number; suited?: boolean },
): Promise<BookView> {
  const { spells, runes } = libraryOf(sorcerer);
  let found = [...spells.values()].filter((spell) => !rune || spell.runes.includes(rune));
  if (wanted.trim()) {
    const { search } = await import('../../../engine/search.ts');
    found = search(found, wanted, (spell) => `${spell.name} ${wordsFor(sorcerer, spell, spell.runes)}`);
  }
  const home = (spell: Spell): string | undefined =>
    rune ?? spell.runes.find((id) => runeOf(sorcerer, id).kind === 'form') ?? spell.runes[0] ?? '';
  const suits = (spell: Spell): boolean => sorcerer !== null && spell.runes.every((id) => runeSkill(sorcerer, id) > 0);
  const homes = found.map((spell) => (suited && suits(spell) ? '' : home(spell)));
  let room = limit;
  const groups = [{ id: '', name: suited ? 'For your runes' : 'To be completed' }, ...runes.values()].flatMap(
    ({ id, name: heading }) => {
      const members = found.filter((_, n) => homes[n] === id).slice(0, room);
      room -= members.length;
      const rows = members.map(({ id, name, summary, difficulty, species, runes }) => ({
        id,
        name,
        summary,
        difficulty,
        species,
        runes: glyphs(sorcerer, runes),
      }));
      return rows.length ? [{ heading, rows }] : [];
    },
  );
  return { groups, more: Math.max(0, found.length - limit) };
}

export interface SpellView {
  spell: Spell;
  runes: Glyph[];
  facts: [name: string, text: string][];
  origin: 'book' | 'edited' | 'house';
}

export function spellPage(sorcerer: Sorcerer | null, { id }: { id: string }): SpellView | null {
  const spell = libraryOf(sorcerer).spells.get(id);
  if (!spell) return null;
  const runes = glyphs(sorcerer, spell.runes);
  const lasts = {
    instant: 'Instant',
    temporal: `10 min, and ${counted(stepCost(sorcerer, spell), 'point')} for each step longer`,
    rounds: '1 round, and 1 point for each round more',
  };
  const facts: [string, string | false | undefined][] = [
    ['Difficulty', `${spell.difficulty}`],
    [
      'Runes',
      `${runes.map(({ name }) => name).join(' + ')}${spell.addsRunesOf ? `, and the ${spell.addsRunesOf}’s` : ''}`,
    ],
    ['Range', spell.reach === 'ranged' ? '10 m, and 2 points for each step further' : capital(spell.reach)],
    ['Duration', lasts[spell.lasts]],
    ...spell.dials.map((dial): [string, string] => [dial.name, `Points: ${priceOf(dial)}`]),
    ['Resisted by', spell.resisted],
    ['Cast with', spell.chaosOnly && 'Chaos only'],
    ['Learnt', spell.species !== undefined && 'Separately for each species'],
  ];
  const origin = SPELLS.includes(spell) ? 'book' : inTheBook(id) ? 'edited' : 'house';
  return { spell, runes, origin, facts: facts.flatMap(([name, text]) => (text ? [[name, text]] : [])) };
}
