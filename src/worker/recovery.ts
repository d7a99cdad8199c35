import { Unreadable } from '../formats/fields.ts';
import type { Save } from '../formats/save.ts';
import { loadShelf } from '../formats/shelf.ts';
import type { Reader } from './database.ts';
import { type Desk, Refused, takeSeat } from './desk.ts';
import { readJournal, readSeat, type Seat, SHELF, snapshotIn } from './records.ts';
import { putInPlay, setStanding, shelve } from './shelf.ts';

export function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof Unreadable)) throw error;
}

export const snapshotOf = (reader: Reader, slot: string): Promise<Seat | undefined> =>
  readSeat(snapshotIn(reader), slot).catch(unlessDamaged);

export const saveOf = ({ sorcerer, head: { lastPlayed, open } }: Seat): Save => ({ sorcerer, lastPlayed, open });

export const spareShelf = (reader: Reader): Promise<Desk['shelf'] | undefined> =>
  snapshotIn(reader).get(SHELF).then(loadShelf).catch(unlessDamaged);

/** What recovering would bring back, if anything. */
export async function snapshotOnOffer({
  transaction,
  shelf,
  trouble,
}: Desk): Promise<{ name: string; at?: number } | null> {
  if (trouble?.with === 'shelf') return (await spareShelf(transaction)) ? { name: 'the shelf' } : null;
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
  const journal = await readJournal(transaction, seat.slot, 1, seat.head.entries);
  setStanding(desk, seat.slot, 'removed');
  await putInPlay(desk, shelve(desk, saveOf(seat), journal, 'kept'));
}
