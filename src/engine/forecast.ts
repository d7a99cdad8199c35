import type { Tone } from './account.ts';
import { type Procedure, refuse, say } from './action.ts';
import type { Refusal } from './refusal.ts';

/** One result of a roll, the dice that give it, and its exact odds as a fraction and in words. */
export interface Band {
  name: string;
  tone: Tone;
  dice: string;
  share: number;
  odds: string;
}

/** What stops a draft, and what would have stopped it had the GM not allowed it. */
export interface Objections {
  refusals: Refusal[];
  waived: Refusal[];
}

/** What every tradition shows before the dice fall. */
export interface Forecast extends Objections {
  /** The chance or target. Null when there is none at all. */
  figure: string | null;
  arithmetic: string;
  odds: Band[];
  ranges: string;
  cost: string;
  /** Short facts beside the cost, such as how long it takes. */
  aside: string[];
  warnings: string[];
  /** With a target: the exact chance that it both works and gets through, and what it meets there. */
  inAll?: string;
  against?: string;
}

/** For a draft that lacks the number which its chance hangs on. */
export const NO_FIGURES = { figure: '–', arithmetic: '', odds: [], ranges: '' };

/** The GM can waive a broken rule, but not a draft that makes no sense. */
export function objections(senseless: Refusal[], broken: Refusal[], allowed: boolean): Objections {
  const found = [...senseless, ...broken.map((refusal) => ({ allowable: true, ...refusal }))];
  // Several spells may break one rule alike.
  const all = found.filter(({ why }, n) => found.findIndex((other) => other.why === why) === n);
  const waived = allowed ? all.filter(({ allowable }) => allowable) : [];
  return { refusals: all.filter((refusal) => !waived.includes(refusal)), waived };
}

export function* mustPass({ refusals, waived }: Objections): Procedure<void> {
  if (refusals[0]) yield* refuse(refusals[0]);
  for (const { why } of waived) yield say(`The GM allows it. ${why}`);
}
