import type { Entry } from '../../formats/journal.ts';

/** Longer than any break for supper, and shorter than a night's sleep. */
const LONGEST_PAUSE = 5 * 60 * 60 * 1000;

/** A phone's clock may have been put back as well as forward. */
export const apart = (one: number, other: number): boolean => Math.abs(one - other) > LONGEST_PAUSE;

/** Entries in either order, cut at each long pause. A damaged one has no time, and stays with its neighbours. */
export function intoEvenings(entries: Entry[]): Entry[][] {
  const evenings: Entry[][] = [];
  let last = 0;
  for (const entry of entries) {
    if (!evenings.length || (last && entry.at && apart(last, entry.at))) evenings.push([]);
    evenings.at(-1)?.push(entry);
    last = entry.at || last;
  }
  return evenings;
}
