import type { Standing } from '../formats/backup.ts';
import type { Entry, OpenAction } from '../formats/journal.ts';
import { FORMAT, type Save } from '../formats/save.ts';
import type { Answer, Offer } from '../rules/kit/action.ts';
import { PART_NAMES, type Parts, type Sorcerer } from '../rules/sorcerer.ts';
import type { Intent } from '../rules/tradition.ts';
import type { Transaction } from './database.ts';

export interface Shelf {
  format: number;
  /** Rises with every save, so that a tab can tell when what it holds is out of date. */
  revision: number;
  inPlay: string | null;
  /** Two copies of one sorcerer share an identity, so the shelf tells them apart by slot. */
  places: { slot: string; standing: Standing }[];
  /** The ids of the last few commands, as a write that was never acknowledged may still have landed. */
  recent: string[];
}

export interface Head {
  id: string;
  lastPlayed: number;
  open: OpenAction | null;
  entries: number;
  undo: { n: number; title: string; beforeUndo?: string }[];
  redo: Head['undo'];
}

/** What it takes to undo an entry, or to carry on from it. */
export interface Trace {
  /** The parts that changed, as they are on the other side of the entry. */
  parts: Partial<Parts>;
  intent: Intent;
  answers: Answer[];
  rules: number;
  offers?: { key: string; offers: Offer[] };
  run?: string;
}

export const SHELF = 'shelf';
export const headKey = (slot: string): IDBValidKey => [slot, 'head'];
export const partKey = (slot: string, part: keyof Parts): IDBValidKey => [slot, 'part', part];
export const entryKey = (slot: string, n: number): IDBValidKey => [slot, 'journal', n];
export const traceKey = (slot: string, n: number): IDBValidKey => [slot, 'undo', n];

export const EMPTY_SHELF: Shelf = { format: FORMAT, revision: 0, inPlay: null, places: [], recent: [] };

/** A sorcerer's records put together, not yet checked. */
export async function readSave(transaction: Transaction, slot: string): Promise<{ head?: Head; raw: Save }> {
  const [head, ...parts] = await Promise.all([
    transaction.get<Head>(headKey(slot)),
    ...PART_NAMES.map((name) => transaction.get(partKey(slot, name))),
  ]);
  const sorcerer = { id: head?.id, ...Object.fromEntries(PART_NAMES.map((name, n) => [name, parts[n]])) };
  return { head, raw: { sorcerer, lastPlayed: head?.lastPlayed, open: head?.open } as Save };
}

export const readJournal = (transaction: Transaction, slot: string, first = 1, last = Infinity): Promise<Entry[]> =>
  transaction.range(entryKey(slot, first), entryKey(slot, last));

export const changedParts = (from: Sorcerer, to: Sorcerer): (keyof Parts)[] =>
  PART_NAMES.filter((name) => from[name] !== to[name]);

export const partsOf = (sorcerer: Sorcerer, names: readonly (keyof Parts)[]): Partial<Parts> =>
  Object.fromEntries(names.map((name) => [name, sorcerer[name]]));
