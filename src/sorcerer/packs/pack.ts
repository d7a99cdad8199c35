import * as v from 'valibot';
import { loaded } from '../../engine/on-demand.ts';
import { Moment, type Schema } from '../../engine/schema.ts';
import { practises, ruling, switchesOf } from '../model/in-force.ts';
import type { Rulebook, Sorcerer } from '../model/sorcerer.ts';
import { NAMED, type Parts, Switches } from '../model/state.ts';

/** A table's own spells, runes, recipes and switches. `id` is its author's, so that a later one is known as an update. */
export const Pack = v.strictObject({
  ...NAMED,
  made: Moment,
  books: v.record(v.string(), v.unknown()),
  switches: Switches,
});
export type Pack = Omit<v.InferOutput<typeof Pack>, 'books'> & { books: Parts['book']['traditions'] };

export const packSchema = ({ slices }: Rulebook): Schema<Pack> =>
  v.strictObject({ ...Pack.entries, books: slices.Books });

export function packOf(sorcerer: Sorcerer, made: number): Pack {
  const books = sorcerer.rulebook.traditions.flatMap(({ id, rules }) => {
    const own = sorcerer.book.traditions[id];
    const book = own || practises(sorcerer, id) ? (loaded(rules).shared?.(sorcerer) ?? own) : undefined;
    return book ? [[id, book]] : [];
  });
  return {
    id: sorcerer.id,
    name: sorcerer.sheet.name,
    made,
    books: Object.fromEntries(books),
    // Every switch, so that one put back to its default is put back for the players too.
    switches: Object.fromEntries(switchesOf(sorcerer).map((each) => [each.id, ruling(sorcerer, each)])),
  };
}

export const isForOthers = (sorcerer: Sorcerer, { books }: Pack): boolean =>
  Object.entries(books).some(
    ([id, book = {}]) => !practises(sorcerer, id) && Object.values(book).some((items) => items.length),
  );

export const isOlder = (sorcerer: Sorcerer, pack: Pack): boolean =>
  sorcerer.book.packs.some(({ id, made }) => id === pack.id && made > pack.made);
