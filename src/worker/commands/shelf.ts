import { Refused } from '../../engine/refusal.ts';
import type { Entry } from '../../formats/journal.ts';
import type { Head, SavedSorcerer } from '../../formats/save.ts';
import { MOST_SORCERERS, type Standing } from '../../formats/shelf.ts';
import { currentFormat } from '../../formats/versions.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { PART_NAMES } from '../../sorcerer/model/state.ts';
import { freshId } from '../dice.ts';
import { putJournal } from '../storage/entries.ts';
import { headKey, readName } from '../storage/records.ts';
import { writeRecords } from '../storage/save.ts';
import { mustBeFree, mustBeSound, type Transaction, withInPlay } from '../storage/transaction.ts';

export interface ShelfRow {
  slot: string;
  name: string;
  standing: Standing;
  inPlay: boolean;
  lastPlayed: number;
}

/** Puts a sorcerer in a new slot, so that nobody is ever overwritten. */
export async function shelve(
  transaction: Transaction,
  { sorcerer, lastPlayed, open }: SavedSorcerer,
  journal: Entry[],
  standing: Standing,
  saved?: (entries: number) => void,
): Promise<string> {
  if (transaction.shelf.places.length >= MOST_SORCERERS)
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
  writeRecords(transaction, { slot, head, sorcerer }, PART_NAMES);
  transaction.shelf = { ...transaction.shelf, places: [...transaction.shelf.places, { slot, standing }] };
  await putJournal(transaction.records, slot, journal, saved);
  return slot;
}

export function setStanding(transaction: Transaction, slot: string, standing: Standing): void {
  const places = transaction.shelf.places.map((place) => (place.slot === slot ? { slot, standing } : place));
  transaction.shelf = { ...transaction.shelf, places };
}

export async function putInPlay(transaction: Transaction, slot: string | null): Promise<void> {
  mustBeSound(transaction);
  mustBeFree(transaction);
  if (slot && !transaction.shelf.places.some((place) => place.slot === slot))
    throw new Refused('That sorcerer is not on the shelf.');
  Object.assign(
    transaction,
    await withInPlay(transaction.records, transaction.rulebook, { ...transaction.shelf, inPlay: slot }),
  );
}

export function markNotBackedUp(transaction: Transaction): void {
  transaction.shelf = { ...transaction.shelf, changes: transaction.shelf.changes + 1 };
}

export async function welcome(transaction: Transaction, sorcerer: Sorcerer): Promise<void> {
  await putInPlay(
    transaction,
    await shelve(transaction, { sorcerer, lastPlayed: transaction.now, open: null }, [], 'kept'),
  );
  markNotBackedUp(transaction);
}

/** Removing only hides a sorcerer, so that it can always be taken back. */
export async function setRemoved(transaction: Transaction, slot: string, removed: boolean): Promise<void> {
  if (removed && transaction.shelf.inPlay === slot) await putInPlay(transaction, null);
  setStanding(transaction, slot, removed ? 'removed' : 'kept');
}

export function shelfRows({ records, shelf }: Transaction): Promise<ShelfRow[]> {
  return Promise.all(
    shelf.places.map(async ({ slot, standing }) => {
      const [head, name] = await Promise.all([records.get<Head>(headKey(slot)), readName(records, slot)]);
      return { slot, standing, name, inPlay: slot === shelf.inPlay, lastPlayed: Number(head?.lastPlayed) || 0 };
    }),
  );
}
