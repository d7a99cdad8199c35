import { read } from '../../engine/schema.ts';
import type { OpenAction } from '../../formats/journal.ts';
import { currentFormat, loadSave } from '../../formats/save.ts';
import type { History, Shelf } from '../../formats/shelf.ts';
import { history } from '../../formats/shelf.ts';
import type { Parts, Sheet, Sorcerer } from '../../sorcerer/sorcerer.ts';
import { PART_NAMES } from '../../sorcerer/sorcerer.ts';
import type { Reader, Writer } from './database.ts';

/** A sorcerer, as read from their slot. */
export interface Save {
  slot: string;
  head: Head;
  sorcerer: Sorcerer;
}

export interface Head extends History {
  /** The format of this sorcerer's parts. */
  format: number;
  id: string;
  lastPlayed: number;
  open: OpenAction | null;
}

export const SHELF = 'shelf';
export const headKey = (slot: string): IDBValidKey => [slot, 'head'];
export const partKey = (slot: string, part: keyof Parts): IDBValidKey => [slot, 'part', part];

/** The shelf, heads and parts each have a second copy, and a sorcerer's second copies are their snapshot. */
const spareKey = (key: IDBValidKey): IDBValidKey => ['snapshot', key];

export function putWithSpare(transaction: Writer, key: IDBValidKey, value: unknown): void {
  transaction.put(key, value);
  transaction.put(spareKey(key), value);
}

export const snapshotIn = ({ get }: Reader): Pick<Reader, 'get'> => ({ get: (key) => get(spareKey(key)) });

export const EMPTY_SHELF: Shelf = {
  format: 1,
  revision: 0,
  inPlay: null,
  places: [],
  recent: [],
  changes: 0,
  backedUp: 0,
};

/** A sorcerer's records put together, not yet checked. */
export async function readRaw(
  { get }: Pick<Reader, 'get'>,
  slot: string,
): Promise<Partial<Head> & { sorcerer: unknown }> {
  const [head, ...parts] = await Promise.all([
    get<Head>(headKey(slot)),
    ...PART_NAMES.map((name) => get(partKey(slot, name))),
  ]);
  return { ...head, sorcerer: { id: head?.id, ...Object.fromEntries(PART_NAMES.map((name, n) => [name, parts[n]])) } };
}

export async function readSave(reader: Pick<Reader, 'get'>, slot: string): Promise<Save> {
  const raw = await readRaw(reader, slot);
  const { name } = (raw.sorcerer as Partial<Sorcerer>).sheet ?? {};
  const what = typeof name === 'string' ? `The save of ${name.slice(0, 80)}` : 'This sorcerer’s save';
  const { sorcerer, lastPlayed, open } = loadSave(raw.format, raw, what);
  const marks = read(history, raw, `${what} is damaged`);
  const format = Number(raw.format);
  // Undo's records are not migrated.
  const forgotten = format < currentFormat() && { undo: [], redo: [] };
  return { slot, sorcerer, head: { format, id: sorcerer.id, lastPlayed, open, ...marks, ...forgotten } };
}

/** From the sheet or, if that is damaged, its snapshot. */
export async function readName(reader: Reader, slot: string): Promise<string> {
  for (const { get } of [reader, snapshotIn(reader)]) {
    const name = (await get<Partial<Sheet> | null>(partKey(slot, 'sheet')))?.name;
    if (typeof name === 'string') return name.slice(0, 80);
  }
  return 'A damaged sorcerer';
}

export const changedParts = (from: Sorcerer, to: Sorcerer): (keyof Parts)[] =>
  PART_NAMES.filter((name) => from[name] !== to[name]);

export const partsOf = (sorcerer: Sorcerer, names: readonly (keyof Parts)[]): Partial<Parts> =>
  Object.fromEntries(names.map((name) => [name, sorcerer[name]]));
