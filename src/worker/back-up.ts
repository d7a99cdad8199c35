import type { Backup, Shelved } from '../formats/backup.ts';
import { Unreadable } from '../formats/fields.ts';
import type { Shelf, Standing } from '../formats/shelf.ts';
import type { Reader } from './database.ts';
import { latest } from './desk.ts';
import { readJournal, readName, readRaw, readSeat, type Seat } from './records.ts';
import { saveOf, snapshotOf, spareShelf, unlessDamaged } from './recovery.ts';

export async function asShelved(
  reader: Reader,
  shelf: Shelf,
  seat: Seat,
  standing: Standing,
  spoilt?: unknown[],
): Promise<Shelved> {
  const journal = await readJournal(reader, seat.slot, 1, seat.head.entries, spoilt);
  return { ...saveOf(seat), standing, inPlay: shelf.inPlay === seat.slot, journal };
}

/** A backup always restores: a damaged sorcerer goes in as their snapshot, with the damaged records beside it. */
export async function backUp(reader: Reader, made: number): Promise<Backup> {
  const { trouble, ...state } = await latest(reader);
  const shelf = trouble?.with === 'shelf' ? await spareShelf(reader) : state.shelf;
  if (trouble?.with === 'version') throw new Unreadable(trouble.why);
  const backup: Backup = { made, shelf: [], damaged: [] };
  for (const { slot, standing } of shelf.places) {
    const sound = await readSeat(reader, slot).catch(unlessDamaged);
    const records: unknown[] = sound ? [] : [await readRaw(reader, slot)];
    const seat = sound ?? (await snapshotOf(reader, slot));
    if (seat) backup.shelf.push(await asShelved(reader, shelf, seat, standing, records));
    if (records.length) backup.damaged.push({ name: await readName(reader, slot), records });
  }
  return backup;
}

/** Raw data is a copy of the database, so it is read as one. Only a journal is ever asked for by range. */
export function backupOfRaw(records: [unknown, unknown][]): Promise<Backup> {
  const byKey = new Map(records.map(([key, value]) => [JSON.stringify(key), value]));
  const reader: Reader = {
    get: async <T>(key: IDBValidKey) => byKey.get(JSON.stringify(key)) as T | undefined,
    keys: async () => records.map(([key]) => key),
    range: async (first) => {
      const start = JSON.stringify(first).replace(/\d+]$/, '');
      return [...byKey].flatMap(([key, value]) => (key.startsWith(start) ? [value] : []));
    },
  };
  return backUp(reader, 0);
}
