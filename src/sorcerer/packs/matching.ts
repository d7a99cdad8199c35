import { loaded } from '../../engine/on-demand.ts';
import type { Sorcerer } from '../model/sorcerer.ts';
import type { Named } from '../model/state.ts';
import type { Books, InBook, PackItem } from './places.ts';

/** Which of the player's own things each of the pack's is: the one that it was last time, or else one of the same name. */
function matched(tradition: string, list: string, mine: Named[], theirs: Named[], earlier: PackItem[]): PackItem[] {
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

/** A pack's things, under the ids that they have on this sorcerer's book. */
export function relinkedPack(sorcerer: Sorcerer, books: Books, earlier: PackItem[]): (PackItem & InBook)[] {
  return sorcerer.rulebook.traditions.flatMap(({ id: tradition, rules }) => {
    const [sent, mine] = [books[tradition], sorcerer.book.traditions[tradition] ?? {}];
    if (!sent) return [];
    const before = earlier.filter((item) => item.tradition === tradition);
    const items = Object.entries(sent).flatMap(([list, theirs]) =>
      matched(tradition, list, mine[list] ?? [], theirs, before),
    );
    const here = new Map(items.map(({ list, theirs, id }) => [`${list}/${theirs}`, id]));
    const idHere = (list: string, id: string): string => here.get(`${list}/${id}`) ?? id;
    return Object.entries(loaded(rules).relinked?.(sent, idHere) ?? sent).flatMap(([list, things]) =>
      things.map((thing) => {
        const id = idHere(list, thing.id);
        return { tradition, list, id, theirs: thing.id, thing: { ...thing, id } };
      }),
    );
  });
}
