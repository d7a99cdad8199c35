import type { Refusal } from '../../engine/action.ts';
import { Unreadable } from '../../engine/schema.ts';
import { TooNew } from '../../formats/save.ts';
import { loadShelf, type Shelf } from '../../formats/shelf.ts';
import type { Entropy } from '../dice.ts';
import type { Reader, Transaction } from './database.ts';
import { EMPTY_SHELF, readSeat, type Seat, SHELF } from './records.ts';

/** Why nobody can be seated, and where the fault lies. */
export interface Trouble {
  why: string;
  with: 'storage' | 'version' | 'shelf' | 'sorcerer';
}

export interface State {
  shelf: Shelf;
  /** The sorcerer in play. */
  seat?: Seat;
  trouble?: Trouble;
}

/** The latest state, held open in one transaction. Commands replace its fields as they write. */
export interface Desk extends State {
  transaction: Transaction;
  now: number;
  entropy: Entropy;
  /** Whether each record that is being replaced was sound. */
  replaced: Promise<boolean>[];
}

export class Refused extends Error {
  readonly refusal: Refusal;
  constructor(refusal: Refusal | string) {
    super('Refused');
    this.refusal = typeof refusal === 'string' ? { why: refusal } : refusal;
  }
}

function troubleIn(error: unknown, damaged: 'shelf' | 'sorcerer'): Trouble {
  if (error instanceof Unreadable) return { why: error.message, with: error instanceof TooNew ? 'version' : damaged };
  throw error;
}

export async function takeSeat(reader: Reader, shelf: Shelf): Promise<State> {
  try {
    return { shelf, seat: shelf.inPlay ? await readSeat(reader, shelf.inPlay) : undefined, trouble: undefined };
  } catch (error) {
    return { shelf, seat: undefined, trouble: troubleIn(error, 'sorcerer') };
  }
}

/** One small read tells whether what is already held is still the latest. */
export async function latest(reader: Reader, held?: State): Promise<State> {
  try {
    const raw = await reader.get(SHELF);
    const shelf = raw === undefined && !(await reader.keys()).length ? EMPTY_SHELF : loadShelf(raw);
    const same = held?.seat && held.shelf.revision === shelf.revision && held.shelf.inPlay === shelf.inPlay;
    return same ? held : await takeSeat(reader, shelf);
  } catch (error) {
    return { shelf: EMPTY_SHELF, trouble: troubleIn(error, 'shelf') };
  }
}

/** A shelf that cannot be read is never written over. */
export function mustBeSound({ trouble }: State): void {
  if (trouble && trouble.with !== 'sorcerer') throw new Refused(trouble.why);
}

/** The seat, provided that it holds the sorcerer whom the player was looking at. */
export function seatFor({ seat, trouble }: State, slot: string): Seat {
  if (seat?.slot === slot) return seat;
  throw new Refused(trouble?.why ?? 'Another tab has changed who is in play, so nothing was done.');
}

export function mustBeFree({ seat }: State): void {
  if (seat?.head.open) throw new Refused(`${seat.head.open.title} is waiting. Finish or abandon it first.`);
}
