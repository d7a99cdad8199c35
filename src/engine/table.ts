import * as v from 'valibot';
import { numberText } from './words.ts';

export interface Row {
  from: number;
  to: number;
  name: string;
  text: string;
}

/** A row as a player reads it out, with the total that led there. */
export const Lookup = v.strictObject({ total: v.string(), how: v.string(), name: v.string(), text: v.string() });
export type Lookup = v.InferOutput<typeof Lookup>;

export interface TableView {
  lookup?: Lookup;
  fault?: string;
  /** The table differs by edition: which there are, and which this is. */
  editions?: { options: string[]; now: string };
  rows: { totals: string; dice: string; name: string; text: string }[];
}

export function rowAt<R extends { from: number; to: number }>(rows: readonly R[], total: number): R {
  const row = rows.find(({ from, to }) => from <= total && total <= to);
  if (!row) throw new RangeError(`The table has no row for ${total}.`);
  return row;
}

export function totalsOf({ from, to }: { from: number; to: number }): string {
  if (from === to) return numberText(from);
  return from < 0 ? `${numberText(from)} to ${numberText(to)}` : `${from}–${to}`;
}
