import type { Patch } from './params.ts';
import { Unreadable } from './schema.ts';

export interface Refusal {
  why: string;
  mend?: { label: string; patch: Patch };
  /** The GM can waive a rule, but not a link that makes no sense. */
  allowable?: boolean;
  topic?: string;
}

/** A refusal from code that is not itself a procedure. */
export class Refused extends Error {
  readonly refusal: Refusal;
  constructor(refusal: Refusal | string) {
    super('Refused');
    this.refusal = typeof refusal === 'string' ? { why: refusal } : refusal;
  }
}

export function refusalIn(error: unknown): Refusal | undefined {
  if (error instanceof Refused) return error.refusal;
  return error instanceof Unreadable ? { why: error.message } : undefined;
}
