import { read, type Schema, Unreadable } from '../formats/fields.ts';
import { PARTS } from '../formats/parts.ts';
import { checkFormat, loadSave } from '../formats/save.ts';
import type { Refusal } from '../rules/kit/action.ts';
import type { Parts, Sorcerer } from '../rules/sorcerer.ts';
import type { Transaction } from './database.ts';
import type { Entropy } from './dice.ts';
import { changedParts, EMPTY_SHELF, type Head, headKey, partKey, readSave, SHELF, type Shelf } from './records.ts';

/** The sorcerer in play. */
export interface Seat {
  slot: string;
  head: Head;
  sorcerer: Sorcerer;
}

export interface State {
  shelf: Shelf;
  seat?: Seat;
  /** Why nobody can be seated, though the shelf says that someone is in play. */
  trouble?: string;
}

/** The latest state, held open in one transaction. Commands replace its fields as they write. */
export interface Desk extends State {
  transaction: Transaction;
  now: number;
  entropy: Entropy;
}

export class Refused extends Error {
  readonly refusal: Refusal;
  constructor(refusal: Refusal | string) {
    super('Refused');
    this.refusal = typeof refusal === 'string' ? { why: refusal } : refusal;
  }
}

export async function takeSeat(transaction: Transaction, shelf: Shelf): Promise<State> {
  try {
    checkFormat(shelf.format, 'The save on this phone');
    if (!shelf.inPlay) return { shelf };
    const { head, raw } = await readSave(transaction, shelf.inPlay);
    const { sorcerer } = loadSave(shelf.format, raw, 'The sorcerer in play');
    return { shelf, seat: head && { slot: shelf.inPlay, head, sorcerer } };
  } catch (error) {
    if (error instanceof Unreadable) return { shelf, trouble: error.message };
    throw error;
  }
}

/** One small read tells whether what is already held is still the latest. */
export async function latest(transaction: Transaction, held?: State): Promise<State> {
  const shelf = (await transaction.get<Shelf>(SHELF)) ?? EMPTY_SHELF;
  const same = held?.shelf.revision === shelf.revision && held.shelf.inPlay === shelf.inPlay;
  return same ? held : takeSeat(transaction, shelf);
}

/** The seat, provided that it holds the sorcerer whom the player was looking at. */
export function seatFor({ seat }: State, slot: string): Seat {
  if (seat?.slot === slot) return seat;
  throw new Refused('Another tab has changed who is in play, so nothing was done.');
}

export function mustBeFree({ seat }: State): void {
  if (seat?.head.open) throw new Refused(`${seat.head.open.title} is waiting. Finish or abandon it first.`);
}

export function writePart(desk: Desk, slot: string, sorcerer: Sorcerer, name: keyof Parts): void {
  read(PARTS[name] as Schema<unknown>, sorcerer[name], 'That cannot be saved');
  desk.transaction.put(partKey(slot, name), sorcerer[name]);
}

/** Writes the head, and only those parts that changed. */
export function save(desk: Desk, seat: Seat, changes: Partial<Head>, sorcerer = seat.sorcerer): void {
  for (const name of changedParts(seat.sorcerer, sorcerer)) writePart(desk, seat.slot, sorcerer, name);
  const head = { ...seat.head, ...changes, lastPlayed: desk.now };
  desk.transaction.put(headKey(seat.slot), head);
  desk.seat = { slot: seat.slot, head, sorcerer };
}
