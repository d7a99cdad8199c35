import { equal } from '../../engine/equal.ts';
import { put } from '../../engine/lists.ts';
import { rulesOf, switchesOf, withNothingSetAside } from '../in-force.ts';
import { numbered } from '../named.ts';
import { idsInUse, removedBetween } from '../references.ts';
import { type Sorcerer, withSheet } from '../sorcerer.ts';
import type { Named, TakenPack } from '../state.ts';
import { ruling } from '../switch.ts';
import { packChanges } from './differences.ts';
import { relinkedPack } from './matching.ts';
import type { Pack } from './pack.ts';
import { asBooks, type Books, byPlace, checksum, type InBook, type PackItem, placeKey } from './places.ts';

// A pack lies over the player's book. What it replaces is kept beneath it, and comes back when the pack lets go of it.

export interface Taking {
  sorcerer: Sorcerer;
  changes: string[];
}

const withBooks = (sorcerer: Sorcerer, traditions: Books): Sorcerer => ({
  ...sorcerer,
  book: { ...sorcerer.book, traditions },
});

/** Of the things to be removed, those that the player still uses. Whatever stays may need others to stay. */
function stillUsed(withAll: Sorcerer, book: Map<string, InBook>, going: PackItem[]): PackItem[] {
  const left = new Map(book);
  for (const item of going) left.delete(placeKey(item));
  const after = withBooks(withAll, asBooks(left, withAll.book.traditions));
  const used = idsInUse(after);
  const lost = new Set(removedBetween(withAll, after).flatMap(({ id }) => (used.has(id) ? id : [])));
  const needed = going.filter(({ id }) => lost.has(id));
  return needed.length
    ? [
        ...needed,
        ...stillUsed(
          withAll,
          book,
          going.filter(({ id }) => !lost.has(id)),
        ),
      ]
    : [];
}

/** A name that the GM has used may be one that the player has used for something else. The GM's keeps it. */
function renameTwins(book: Map<string, InBook>, sent: InBook[]): void {
  const nameKey = ({ tradition, list, thing }: InBook): string => `${tradition}/${list}/${thing.name.toLowerCase()}`;
  const [names, theirs] = [new Set(sent.map(nameKey)), new Set(sent.map(placeKey))];
  for (const [key, own] of book) {
    if (theirs.has(key)) continue;
    const beside = (): Named[] =>
      [...book.values()].flatMap(({ tradition, list, thing }) =>
        tradition === own.tradition && list === own.list ? thing : [],
      );
    if (names.has(nameKey(own)))
      book.set(key, { ...own, thing: { ...own.thing, name: numbered(beside(), own.thing.name) } });
    names.add(nameKey(own));
  }
}

/** A switch that the player has set since is theirs, until a pack sets it again. */
function withSwitches(
  sorcerer: Sorcerer,
  wanted: Pack['switches'],
  earlier: TakenPack['switches'] = {},
): [Sorcerer, TakenPack['switches']] {
  const [switches, changed]: [Pack['switches'], typeof earlier] = [{ ...sorcerer.sheet.switches }, {}];
  for (const each of switchesOf(sorcerer)) {
    const [now, before] = [ruling(sorcerer, each), earlier[each.id]];
    const from = before?.to === now ? before.from : now;
    const to = each.options.find(({ id }) => id === wanted[each.id])?.id ?? from;
    if (to !== now) switches[each.id] = to;
    if (to !== from) changed[each.id] = { from, to };
  }
  return [equal(switches, sorcerer.sheet.switches) ? sorcerer : withSheet(sorcerer, { switches }), changed];
}

/** Puts this pack in the place of the last one by its author. */
function laid(sorcerer: Sorcerer, pack: Pack): { sorcerer: Sorcerer; taken: TakenPack } {
  const { traditions, packs } = sorcerer.book;
  const earlier = packs.find(({ id }) => id === pack.id);
  const [book, covered] = [byPlace(traditions), byPlace(sorcerer.book.covered)];
  const sums = new Map<string, (number | undefined)[]>();
  for (const item of packs.flatMap(({ items }) => items))
    sums.set(placeKey(item), [...(sums.get(placeKey(item)) ?? []), item.checksum]);
  const isOwn = (key: string, { thing }: InBook): boolean =>
    !sums.get(key)?.some((sum) => sum === undefined || sum === checksum(thing));

  const sent = relinkedPack(sorcerer, pack.books, earlier?.items ?? []);
  for (const placed of sent) {
    const [key, was] = [placeKey(placed), book.get(placeKey(placed))];
    if (was && isOwn(key, was)) covered.set(key, was);
    else if (!was) covered.delete(key);
    book.set(key, placed);
  }

  const held = new Set([...sent, ...packs.flatMap((each) => (each === earlier ? [] : each.items))].map(placeKey));
  const going: PackItem[] = [];
  for (const item of earlier?.items ?? []) {
    const key = placeKey(item);
    if (held.has(key)) continue;
    const [now, own] = [book.get(key), covered.get(key)];
    covered.delete(key);
    if (now && isOwn(key, now)) continue;
    if (own) book.set(key, own);
    else if (now) going.push(item);
  }

  const shapes = [traditions, pack.books];
  const beneath = covered.size ? asBooks(covered, ...shapes) : undefined;
  const withAll = { ...sorcerer, book: { packs, traditions: asBooks(book, ...shapes), covered: beneath } };
  const staying = going.length ? stillUsed(withAll, book, going) : [];
  for (const item of going) if (!staying.includes(item)) book.delete(placeKey(item));
  renameTwins(book, sent);

  const [switched, switches] = withSwitches(
    withBooks(withAll, asBooks(book, ...shapes)),
    pack.switches,
    earlier?.switches,
  );
  const concerned = sorcerer.rulebook.traditions.filter(({ id }) => switched.book.traditions[id]);
  const adopted = rulesOf(concerned).reduce((now, rules) => rules.adopted?.(now) ?? now, withNothingSetAside(switched));
  const final = byPlace(adopted.book.traditions);
  const items = sent.map(({ thing, ...item }) => ({
    ...item,
    checksum: checksum(final.get(placeKey(item))?.thing ?? thing),
  }));
  return {
    sorcerer: withSheet(adopted, { traditions: sorcerer.sheet.traditions }),
    taken: { id: pack.id, name: pack.name, made: pack.made, items: [...items, ...staying], switches },
  };
}

function taking(before: Sorcerer, after: Sorcerer, packs: TakenPack[]): Taking {
  return { sorcerer: { ...after, book: { ...after.book, packs } }, changes: packChanges(before, after) };
}

/** The sorcerer with the pack taken, and each thing that this changes. */
export function withPack(before: Sorcerer, pack: Pack): Taking {
  const { sorcerer, taken } = laid(before, pack);
  return taking(
    before,
    sorcerer,
    put(before.book.packs, taken, ({ id }) => id === pack.id),
  );
}

/** What the player has learnt or built on stays, as their own. */
export function withoutPack(before: Sorcerer, { id, made }: TakenPack): Taking {
  const { sorcerer } = laid(before, { id, made, name: '', books: {}, switches: {} });
  return taking(
    before,
    sorcerer,
    before.book.packs.filter((each) => each.id !== id),
  );
}
