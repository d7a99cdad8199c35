import { Unreadable } from '../../engine/schema.ts';
import type { Save } from '../../formats/save.ts';
import { loadShelf } from '../../formats/shelf.ts';
import type { Reader } from '../storage/database.ts';
import { wholeJournal } from '../storage/entries.ts';
import { EMPTY_SHELF, readName, readSeat, type Seat, SHELF, snapshotIn } from '../storage/records.ts';
import { type Desk, Refused, takeSeat } from '../storage/transaction.ts';
import { putInPlay, setStanding, shelve } from './shelf.ts';

export function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof Unreadable)) throw error;
}

export const snapshotOf = (reader: Reader, slot: string): Promise<Seat | undefined> =>
  readSeat(snapshotIn(reader), slot).catch(unlessDamaged);

export const saveOf = ({ sorcerer, head: { lastPlayed, open } }: Seat): Save => ({ sorcerer, lastPlayed, open });

/** The shelf's snapshot or, failing that, one made from every sorcerer that can be found. */
export async function spareShelf(reader: Reader): Promise<Desk['shelf']> {
  const spare = await snapshotIn(reader).get(SHELF).then(loadShelf).catch(unlessDamaged);
  if (spare) return spare;
  const heads = (await reader.keys()).flatMap((key) => (Array.isArray(key) && key[1] === 'head' ? `${key[0]}` : []));
  return { ...EMPTY_SHELF, places: heads.map((slot) => ({ slot, standing: 'kept' })) };
}

export async function damagedNames({ transaction, shelf }: Desk): Promise<string[]> {
  const names: string[] = [];
  for (const { slot, standing } of shelf.places)
    if (standing !== 'removed' && !(await readSeat(transaction, slot).catch(unlessDamaged)))
      names.push(await readName(transaction, slot));
  return names;
}

/** What recovering would bring back, if anything. */
export async function snapshotOnOffer({
  transaction,
  shelf,
  trouble,
}: Desk): Promise<{ name: string; at?: number } | null> {
  if (trouble?.with === 'shelf') return { name: 'the shelf' };
  const seat = trouble?.with === 'sorcerer' && shelf.inPlay && (await snapshotOf(transaction, shelf.inPlay));
  return seat ? { name: seat.sorcerer.sheet.name, at: seat.head.lastPlayed } : null;
}

/** Goes back to the snapshot. What was damaged is kept, for the raw data. */
export async function recover(desk: Desk): Promise<void> {
  const { transaction, shelf, trouble } = desk;
  const spare = trouble?.with === 'shelf' && (await spareShelf(transaction));
  if (spare) {
    transaction.put(['damaged', desk.now], await transaction.get(SHELF));
    Object.assign(desk, await takeSeat(transaction, spare));
    return;
  }
  const seat = trouble?.with === 'sorcerer' && shelf.inPlay && (await snapshotOf(transaction, shelf.inPlay));
  if (!seat) throw new Refused('There is no snapshot to go back to.');
  const journal = await wholeJournal(transaction, seat);
  setStanding(desk, seat.slot, 'removed');
  await putInPlay(desk, await shelve(desk, saveOf(seat), journal, 'kept'));
}
