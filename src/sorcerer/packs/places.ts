import type { Lists, Named, Parts, TakenPack } from '../state.ts';
// Things in the book, by where they are.

export type Books = Parts['book']['traditions'];
export type PackItem = TakenPack['items'][number];
export type Place = Pick<PackItem, 'tradition' | 'list' | 'id'>;
export type InBook = Place & { thing: Named };

export const placeKey = ({ tradition, list, id }: Place): string => `${tradition}/${list}/${id}`;

export const byPlace = (books: Books = {}): Map<string, InBook> =>
  new Map(
    Object.entries(books).flatMap(([tradition, lists = {}]) =>
      Object.entries(lists).flatMap(([list, things]) =>
        things.map((thing): [string, InBook] => {
          const placed = { tradition, list, id: thing.id, thing };
          return [placeKey(placed), placed];
        }),
      ),
    ),
  );

/** Each tradition has every list that it has in `shapes`, even if nothing is left in it. */
export function asBooks(placed: Map<string, InBook>, ...shapes: Books[]): Books {
  const books: Record<string, Lists> = {};
  for (const [tradition, lists = {}] of shapes.flatMap((shape) => Object.entries(shape)))
    books[tradition] = Object.fromEntries(Object.keys(lists).map((list) => [list, []]));
  for (const { tradition, list, thing } of placed.values()) books[tradition]?.[list]?.push(thing);
  return books;
}

/** The same whatever order the fields are in. */
export function checksum(thing: Named): number {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return [...JSON.stringify(thing, sorted)].reduce(
    (sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0,
    7,
  );
}
