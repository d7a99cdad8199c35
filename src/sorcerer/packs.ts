import type { Procedure } from '../engine/action.ts';
import { head, refuse, say } from '../engine/action.ts';
import { put } from '../engine/lists.ts';
import type { Books, Sorcerer } from './sorcerer.ts';
import { TRADITION_IDS, withSheet } from './sorcerer.ts';
import { ruling } from './switch.ts';
import type { Module, Tradition } from './tradition.ts';

/** A table's own spells, runes, recipes and switches. `id` is its author's, so that a later one is known as an update. */
export interface Pack {
  id: string;
  name: string;
  /** Wall-clock milliseconds. */
  made: number;
  books: Books;
  switches: Record<string, string>;
}

/** A pack that was taken, and what came from it. */
export interface TakenPack extends Pick<Pack, 'id' | 'made'> {
  items: string[];
}

type Listed = { id?: string; name: string };
type Lists = Record<string, Listed[] | undefined>;

const keyOf = (tradition: string, list: string, { id, name }: Listed): string =>
  `${tradition}/${list}/${id ?? name.toLowerCase()}`;

const sameText = (a: unknown, b: unknown): boolean => {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1)))
      : value;
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
};

const brief = (value: unknown): string | undefined => {
  const parts = [value ?? 'none'].flat();
  return parts.every((part) => typeof part !== 'object') && `${parts}`.length < 40
    ? parts.join(' + ') || 'none'
    : undefined;
};

/** "difficulty 30 → 45". A field too long to show is only named. */
function differences(was: Record<string, unknown>, now: Record<string, unknown>): string {
  const fields = Object.keys({ ...was, ...now }).filter((field) => !sameText(was[field], now[field]));
  const told = fields.map((field) => {
    const [name, from, to] = [field.replace(/[A-Z]/g, ' $&').toLowerCase(), brief(was[field]), brief(now[field])];
    return from && to ? `${name} ${from} → ${to}` : name;
  });
  return told.join(', ');
}

/** Whether any of it is for a tradition that the sorcerer does not practise. */
export const isForOthers = (sorcerer: Sorcerer, { books }: Pack): boolean =>
  TRADITION_IDS.some(
    (id) =>
      !(id in sorcerer.sheet.practices) &&
      Object.values((books as Record<string, Lists>)[id] ?? {}).some((list) => list?.length),
  );

export function packOf(sorcerer: Sorcerer, traditions: Tradition[], made: number): Pack {
  const { packs: _, ...own } = sorcerer.book;
  return {
    id: sorcerer.id,
    name: sorcerer.sheet.name,
    made,
    books: Object.assign(own, ...traditions.map((tradition) => tradition.shared?.(sorcerer))),
    // Every switch, so that one put back to its default is put back for the players too.
    switches: Object.fromEntries(
      traditions.flatMap(({ switches }) => switches.map((each) => [each.id, ruling(sorcerer, each)])),
    ),
  };
}

/** The sorcerer with the pack taken, and each thing that this changes. */
export function withPack(
  sorcerer: Sorcerer,
  pack: Pack,
  traditions: Tradition[],
): { sorcerer: Sorcerer; changes: string[] } {
  const earlier = new Set(sorcerer.book.packs?.find(({ id }) => id === pack.id)?.items);
  const sheet = JSON.stringify(sorcerer.sheet.practices);
  const [changes, items]: [string[], string[]] = [[], []];
  const book: Record<string, unknown> = { ...sorcerer.book };
  for (const id of TRADITION_IDS) {
    const [mine, theirs] = [sorcerer.book, pack.books].map((books) => ({
      ...(books as Record<string, Lists | undefined>)[id],
    }));
    const lists = Object.keys({ ...mine, ...theirs }).map((list) => {
      const merged = new Map(mine?.[list]?.map((item) => [keyOf(id, list, item), item]));
      const incoming = new Map(theirs?.[list]?.map((item) => [keyOf(id, list, item), item]));
      for (const [key, { id: own, name }] of merged) {
        // What the GM has dropped goes, unless it is on the player's sheet.
        if (!earlier.has(key) || incoming.has(key) || sheet.includes(JSON.stringify(own ?? name.toLowerCase())))
          continue;
        merged.delete(key);
        changes.push(`Removes ${name}`);
      }
      for (const [key, item] of incoming) {
        const was = merged.get(key);
        if (!sameText(was, item))
          changes.push(was ? `Changes ${item.name}: ${differences(was, item)}` : `Adds ${item.name}`);
        merged.set(key, item);
        items.push(key);
      }
      return [list, [...merged.values()]];
    });
    if (lists.length) book[id] = Object.fromEntries(lists);
  }
  book.packs = put(sorcerer.book.packs ?? [], { id: pack.id, made: pack.made, items }, ({ id }) => id === pack.id);

  let now: Sorcerer = { ...sorcerer, book };
  for (const each of traditions.flatMap(({ switches }) => switches)) {
    const option = each.options.find(({ id }) => id === pack.switches[each.id]);
    if (!option || option.id === ruling(now, each)) continue;
    changes.push(`${each.name}: ${option.label}`);
    now = withSheet(now, { switches: { ...now.sheet.switches, [each.id]: option.id } });
  }
  return { sorcerer: traditions.reduce((so, tradition) => tradition.adopted?.(so) ?? so, now), changes };
}

export const isOlder = (sorcerer: Sorcerer, pack: Pack): boolean =>
  (sorcerer.book.packs ?? []).some(({ id, made }) => id === pack.id && made > pack.made);

function* take(sorcerer: Sorcerer, pack: Pack, traditions: Tradition[]): Procedure<Sorcerer> {
  const taken = withPack(sorcerer, pack, traditions);
  if (!taken.changes.length) return yield* refuse('You already have everything in this pack.');
  yield head({ title: `Take the house pack of ${pack.name}` });
  yield say(
    `${taken.changes.slice(0, 30).join('. ')}${taken.changes.length > 30 ? `, and ${taken.changes.length - 30} more` : ''}.`,
  );
  return taken.sorcerer;
}

export const packs = { actions: { take }, views: {} } satisfies Module;
