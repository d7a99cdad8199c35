import { Unreadable } from '../../engine/schema.ts';
import type { SavedSorcerer } from '../../formats/save.ts';
import { loadShelf } from '../../formats/shelf.ts';
import type { Reader } from '../storage/database.ts';
import { wholeJournal } from '../storage/entries.ts';
import type { Save } from '../storage/records.ts';
import { EMPTY_SHELF, readName, readSave, SHELF, snapshotIn } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
import { Refused, withInPlay } from '../storage/transaction.ts';
import { putInPlay, setStanding, shelve } from './shelf.ts';

export function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof Unreadable)) throw error;
}

export const snapshotOf = (reader: Reader, slot: string): Promise<Save | undefined> =>
  readSave(snapshotIn(reader), slot).catch(unlessDamaged);

export const savedOf = ({ sorcerer, head: { lastPlayed, open } }: Save): SavedSorcerer => ({
  sorcerer,
  lastPlayed,
  open,
});

/** The shelf's snapshot or, failing that, one made from every sorcerer that can be found. */
export async function spareShelf(reader: Reader): Promise<Transaction['shelf']> {
  const spare = await snapshotIn(reader).get(SHELF).then(loadShelf).catch(unlessDamaged);
  if (spare) return spare;
  const heads = (await reader.keys()).flatMap((key) => (Array.isArray(key) && key[1] === 'head' ? `${key[0]}` : []));
  return { ...EMPTY_SHELF, places: heads.map((slot) => ({ slot, standing: 'kept' })) };
}

export async function damagedNames({ records, shelf }: Transaction): Promise<string[]> {
  const names: string[] = [];
  for (const { slot, standing } of shelf.places)
    if (standing !== 'removed' && !(await readSave(records, slot).catch(unlessDamaged)))
      names.push(await readName(records, slot));
  return names;
}

/** What recovering would bring back, if anything. */
export async function snapshotOnOffer({
  records,
  shelf,
  trouble,
}: Transaction): Promise<{ name: string; at?: number } | null> {
  if (trouble?.with === 'shelf') return { name: 'the shelf' };
  const save = trouble?.with === 'sorcerer' && shelf.inPlay && (await snapshotOf(records, shelf.inPlay));
  return save ? { name: save.sorcerer.sheet.name, at: save.head.lastPlayed } : null;
}

/** Goes back to the snapshot. What was damaged is kept, for the raw data. */
export async function recover(transaction: Transaction): Promise<void> {
  const { records, shelf, trouble } = transaction;
  const spare = trouble?.with === 'shelf' && (await spareShelf(records));
  if (spare) {
    records.put(['damaged', transaction.now], await records.get(SHELF));
    Object.assign(transaction, await withInPlay(records, spare));
    return;
  }
  const save = trouble?.with === 'sorcerer' && shelf.inPlay && (await snapshotOf(records, shelf.inPlay));
  if (!save) throw new Refused('There is no snapshot to go back to.');
  const journal = await wholeJournal(records, save);
  setStanding(transaction, save.slot, 'removed');
  await putInPlay(transaction, await shelve(transaction, savedOf(save), journal, 'kept'));
}
