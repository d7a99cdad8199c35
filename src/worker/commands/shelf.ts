import type { Entry } from '../../formats/journal.ts';
import { currentFormat, type Save } from '../../formats/save.ts';
import { MOST_SORCERERS, type Standing } from '../../formats/shelf.ts';
import { PART_NAMES, type Sorcerer } from '../../sorcerer/sorcerer.ts';
import { freshId } from '../dice.ts';
import { putJournal } from '../storage/entries.ts';
import { type Head, headKey, putWithSpare, readName } from '../storage/records.ts';
import { writePart } from '../storage/save.ts';
import { type Desk, mustBeFree, mustBeSound, Refused, takeSeat } from '../storage/transaction.ts';

export interface Place {
  slot: string;
  name: string;
  standing: Standing;
  inPlay: boolean;
  lastPlayed: number;
}

/** Puts a sorcerer in a new slot, so that nobody is ever overwritten. */
export async function shelve(
  desk: Desk,
  { sorcerer, lastPlayed, open }: Save,
  journal: Entry[],
  standing: Standing,
  saved?: (entries: number) => void,
): Promise<string> {
  if (desk.shelf.places.length >= MOST_SORCERERS)
    throw new Refused(`The shelf holds at most ${MOST_SORCERERS} sorcerers.`);
  const slot = freshId();
  const head: Head = {
    format: currentFormat(),
    id: sorcerer.id,
    lastPlayed,
    open,
    entries: journal.length,
    undo: [],
    redo: [],
  };
  for (const name of PART_NAMES) writePart(desk, slot, sorcerer, name);
  putWithSpare(desk.transaction, headKey(slot), head);
  desk.shelf = { ...desk.shelf, places: [...desk.shelf.places, { slot, standing }] };
  await putJournal(desk.transaction, slot, journal, saved);
  return slot;
}

export function setStanding(desk: Desk, slot: string, standing: Standing): void {
  const places = desk.shelf.places.map((place) => (place.slot === slot ? { slot, standing } : place));
  desk.shelf = { ...desk.shelf, places };
}

export async function putInPlay(desk: Desk, slot: string | null): Promise<void> {
  mustBeSound(desk);
  mustBeFree(desk);
  if (slot && !desk.shelf.places.some((place) => place.slot === slot))
    throw new Refused('That sorcerer is not on the shelf.');
  Object.assign(desk, await takeSeat(desk.transaction, { ...desk.shelf, inPlay: slot }));
}

/** The first goes into play. */
export async function welcome(desk: Desk, sorcerers: Sorcerer[]): Promise<void> {
  const slots = await Promise.all(
    sorcerers.map((sorcerer) => shelve(desk, { sorcerer, lastPlayed: desk.now, open: null }, [], 'kept')),
  );
  await putInPlay(desk, slots[0] ?? null);
}

/** Removing only hides a sorcerer, so that it can always be taken back. */
export async function setRemoved(desk: Desk, slot: string, removed: boolean): Promise<void> {
  if (removed && desk.shelf.inPlay === slot) await putInPlay(desk, null);
  setStanding(desk, slot, removed ? 'removed' : 'kept');
}

export function places({ transaction, shelf }: Desk): Promise<Place[]> {
  return Promise.all(
    shelf.places.map(async ({ slot, standing }) => {
      const [head, name] = await Promise.all([transaction.get<Head>(headKey(slot)), readName(transaction, slot)]);
      return { slot, standing, name, inPlay: slot === shelf.inPlay, lastPlayed: Number(head?.lastPlayed) || 0 };
    }),
  );
}
