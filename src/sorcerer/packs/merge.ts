import { equal } from '../../engine/equal.ts';
import { put, unique } from '../../engine/lists.ts';
import { loaded } from '../../engine/on-demand.ts';
import { rulesOf, switchesOf, withNothingSetAside } from '../in-force.ts';
import { numbered } from '../named.ts';
import { idsInUse, removedBetween } from '../references.ts';
import type { Sorcerer, Tradition } from '../sorcerer.ts';
import { withSheet } from '../sorcerer.ts';
import type { Lists, Named, TakenPack } from '../state.ts';
import { ruling } from '../switch.ts';
import { differences } from './differences.ts';
import type { Pack } from './pack.ts';

type Item = TakenPack['items'][number];

const withLists = (sorcerer: Sorcerer, tradition: string, lists: Lists): Sorcerer => ({
  ...sorcerer,
  book: { ...sorcerer.book, traditions: { ...sorcerer.book.traditions, [tradition]: lists } },
});

/** Which of the player's own things each of the pack's is: the one that it was last time, or else one of the same name. */
function matched(tradition: string, list: string, mine: Named[], theirs: Named[], earlier: Item[]): Item[] {
  const held = new Set(mine.map(({ id }) => id));
  const before = new Map(
    earlier.flatMap((item) => (item.list === list && held.has(item.id) ? [[item.theirs, item.id]] : [])),
  );
  const known = ({ id }: Named): string | undefined => before.get(id) ?? (held.has(id) ? id : undefined);
  const claimed = new Set(theirs.map(known));
  const byName = new Map(mine.flatMap(({ id, name }) => (claimed.has(id) ? [] : [[name.toLowerCase(), id]])));
  return theirs.map((item) => {
    const id = known(item) ?? byName.get(item.name.toLowerCase()) ?? item.id;
    byName.delete(item.name.toLowerCase());
    return { tradition, list, theirs: item.id, id };
  });
}

/** One tradition's book with the pack's things added or changed. */
function merged(
  { id: tradition, rules }: Tradition,
  mine: Lists,
  sent: Lists,
  earlier: Item[],
): { lists: Lists; items: Item[]; changes: string[] } {
  const items = Object.entries(sent).flatMap(([list, theirs]) =>
    matched(tradition, list, mine[list] ?? [], theirs, earlier),
  );
  const here = new Map(items.map(({ list, theirs, id }) => [`${list}/${theirs}`, id]));
  const idHere = (list: string, id: string): string => here.get(`${list}/${id}`) ?? id;
  const book = loaded(rules).relinked?.(sent, idHere) ?? sent;
  const names = new Map([mine, book].flatMap((lists) => Object.values(lists).flat()).map(({ id, name }) => [id, name]));
  const [lists, changes]: [Lists, string[]] = [{ ...mine }, []];
  for (const [list, theirs] of Object.entries(book)) {
    const byId = new Map(mine[list]?.map((item) => [item.id, item]));
    for (const sentItem of theirs) {
      const item = { ...sentItem, id: idHere(list, sentItem.id) };
      const was = byId.get(item.id);
      if (!equal(was, item))
        changes.push(was ? `Changes ${item.name}: ${differences(was, item, names)}` : `Adds ${item.name}`);
      byId.set(item.id, item);
    }
    // A name that the GM has changed may be one that the player has used for something else.
    const sentNames = new Set(theirs.map(({ name }) => name.toLowerCase()));
    const sentIds = new Set(theirs.map(({ id }) => idHere(list, id)));
    for (const own of mine[list] ?? []) {
      if (sentIds.has(own.id) || !sentNames.has(own.name.toLowerCase())) continue;
      const name = numbered([...byId.values()], own.name);
      changes.push(`Your own ${own.name} becomes ${name}`);
      byId.set(own.id, { ...own, name });
    }
    lists[list] = [...byId.values()];
  }
  return { lists, items, changes };
}

const keyOf = ({ tradition, list, id }: Item): string => `${tradition}/${list}/${id}`;

function without(sorcerer: Sorcerer, items: Item[]): Sorcerer {
  const gone = new Set(items.map(keyOf));
  return unique(items.map(({ tradition }) => tradition)).reduce((now, tradition) => {
    const lists = Object.entries(now.book.traditions[tradition] ?? {}).map(([list, held]) => [
      list,
      held.filter(({ id }) => !gone.has(keyOf({ tradition, list, id, theirs: id }))),
    ]);
    return withLists(now, tradition, Object.fromEntries(lists));
  }, sorcerer);
}

/** What the GM has dropped goes, unless the player still uses it. Whatever stays may need others to stay. */
function removable(sorcerer: Sorcerer, dropped: Item[]): Item[] {
  if (!dropped.length) return dropped;
  const after = without(sorcerer, dropped);
  const used = idsInUse(after);
  const needed = new Set(removedBetween(sorcerer, after).flatMap(({ id }) => (used.has(id) ? id : [])));
  return needed.size
    ? removable(
        sorcerer,
        dropped.filter(({ id }) => !needed.has(id)),
      )
    : dropped;
}

/** The sorcerer with the pack taken, and each thing that this changes. */
export function withPack(sorcerer: Sorcerer, pack: Pack): { sorcerer: Sorcerer; changes: string[] } {
  const earlier = sorcerer.book.packs.find(({ id }) => id === pack.id)?.items ?? [];
  const concerned = sorcerer.rulebook.traditions.filter(({ id }) => pack.books[id]);
  const [changes, items]: [string[], Item[]] = [[], []];
  let now = sorcerer;
  for (const tradition of concerned) {
    const { id } = tradition;
    const book = merged(
      tradition,
      now.book.traditions[id] ?? {},
      pack.books[id] ?? {},
      earlier.filter((item) => item.tradition === id),
    );
    now = withLists(now, id, book.lists);
    changes.push(...book.changes);
    items.push(...book.items);
  }
  const sent = new Set(items.map(keyOf));
  const nameOf = ({ tradition, list, id }: Item): string | undefined =>
    now.book.traditions[tradition]?.[list]?.find((item) => item.id === id)?.name;
  const dropped = removable(
    now,
    earlier.filter((item) => !sent.has(keyOf(item)) && nameOf(item)),
  );
  changes.unshift(...dropped.map((item) => `Removes ${nameOf(item)}`));
  now = without(now, dropped);
  now = {
    ...now,
    book: {
      ...now.book,
      packs: put(now.book.packs, { id: pack.id, made: pack.made, items }, ({ id }) => id === pack.id),
    },
  };
  for (const each of switchesOf(sorcerer)) {
    const option = each.options.find(({ id }) => id === pack.switches[each.id]);
    if (!option || option.id === ruling(now, each)) continue;
    changes.push(`${each.name}: ${option.label}`);
    now = withSheet(now, { switches: { ...now.sheet.switches, [each.id]: option.id } });
  }
  const adopted = rulesOf(concerned).reduce((so, rules) => rules.adopted?.(so) ?? so, withNothingSetAside(now));
  return { sorcerer: withSheet(adopted, { traditions: sorcerer.sheet.traditions }), changes };
}
