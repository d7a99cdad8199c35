import type { Step } from '../../engine/step.ts';
import type { Entry, OpenAction } from '../../formats/journal.ts';
import { changesBetween } from '../../sorcerer/changes.ts';
import { gameOf } from '../../sorcerer/game.ts';
import type { Parts, Sorcerer } from '../../sorcerer/sorcerer.ts';
import { traditionsOf } from '../rulebook.ts';
import {
  entryKey,
  readEntry,
  readJournal,
  readTrace,
  readWithTrace,
  type Trace,
  traceKey,
} from '../storage/entries.ts';
import { changedParts, partsOf, type Seat } from '../storage/records.ts';
import { save } from '../storage/save.ts';
import { type Desk, mustBeFree, Refused } from '../storage/transaction.ts';
import { baseOf, diceIn, entryFlow, type Flow, notAmong, openFlow } from './flow.ts';

const UNDO_DEPTH = 100;
const PAGE = 30;

const gameTime = ({ sheet, play }: Sorcerer): string => gameOf(sheet.body).fullDate(play.clock);

export const newest = ({ head }: Seat): number | undefined => head.undo.at(-1)?.n;

/** The entry that a run of taps began, if nothing has happened since. */
async function runSoFar(desk: Desk, seat: Seat, run?: string): Promise<OpenAction['amends']> {
  const entry = seat.head.entries;
  const trace = run && newest(seat) === entry && (await readTrace(desk.transaction, seat.slot, entry));
  return trace && trace.run === run ? { entry, before: trace.parts } : undefined;
}

/** Saves a finished action: the sorcerer, its journal entry and what undoes it. */
export async function record(
  desk: Desk,
  seat: Seat,
  open: OpenAction,
  done: Extract<Step, { kind: 'done' }>,
  run?: string,
): Promise<Flow> {
  const { transaction } = desk;
  const { slot, head } = seat;
  const { sorcerer, account, used, offers } = done;
  const amends = open.amends ?? (await runSoFar(desk, seat, run));
  const before = baseOf(seat, { ...open, amends });
  const n = amends?.entry ?? head.entries + 1;
  const changes = changesBetween(before, sorcerer, traditionsOf(sorcerer));
  const struck = notAmong(open.dice, diceIn(account));
  const entry: Entry = { n, at: desk.now, when: gameTime(sorcerer), state: 'done', account, changes, struck };
  const parts = partsOf(before, changedParts(before, sorcerer));
  const trace: Trace = { parts, intent: open.intent, answers: used, rules: open.rules, offers, run };
  const undo = [
    ...head.undo.filter((done) => done.n !== n),
    { n, title: account.title, beforeUndo: account.beforeUndo },
  ];

  for (const gone of [...head.redo, ...undo.slice(0, -UNDO_DEPTH)]) transaction.delete(traceKey(slot, gone.n));
  transaction.put(entryKey(slot, n), entry);
  transaction.put(traceKey(slot, n), trace);
  save(
    desk,
    seat,
    { open: null, entries: Math.max(n, head.entries), undo: undo.slice(-UNDO_DEPTH), redo: [] },
    sorcerer,
  );
  return entryFlow(entry, trace, true);
}

export async function flowOf({ transaction }: Desk, seat: Seat, n: number): Promise<Flow | undefined> {
  const [entry, trace] = await readWithTrace(transaction, seat.slot, n);
  return entry && entryFlow(entry, trace, newest(seat) === n);
}

/** Gives up the open action. Its dice stay in the journal, so that a fumble cannot quietly vanish. */
export async function abandon(desk: Desk, seat: Seat): Promise<Flow | undefined> {
  const { slot, head, sorcerer } = seat;
  const { open } = head;
  if (!open) return;
  const { account } = openFlow(seat, open);
  const amended = open.amends && (await readEntry(desk.transaction, slot, open.amends.entry));
  const n = head.entries + 1;
  const entry: Entry = amended ?? {
    n,
    at: desk.now,
    when: gameTime(sorcerer),
    state: 'abandoned',
    account,
    changes: [],
    struck: [],
  };
  if (!amended && !open.dice.length) return void save(desk, seat, { open: null });
  desk.transaction.put(entryKey(slot, entry.n), { ...entry, struck: notAmong(open.dice, diceIn(entry.account)) });
  save(desk, seat, { open: null, entries: Math.max(entry.n, head.entries) });
  return amended && flowOf(desk, seat, entry.n);
}

/** Undo and Redo are one move: swap the parts with those on the other side of the entry. */
export async function turnBack(desk: Desk, seat: Seat, way: 'undo' | 'redo', n: number): Promise<Flow> {
  mustBeFree(desk);
  const { transaction } = desk;
  const { slot, head, sorcerer } = seat;
  const top = head[way].at(-1);
  const [entry, trace] = await readWithTrace(transaction, slot, n);
  if (top?.n !== n) throw new Refused('Something else has happened since. The journal shows what.');
  if (!entry || !trace)
    throw new Refused('The record of this step is damaged, so it cannot be turned back. Your sorcerer is unharmed.');
  const other = way === 'undo' ? 'redo' : 'undo';
  const marked: Entry = { ...entry, state: way === 'undo' ? 'undone' : 'done' };
  transaction.put(entryKey(slot, n), marked);
  transaction.put(traceKey(slot, n), {
    ...trace,
    parts: partsOf(sorcerer, Object.keys(trace.parts) as (keyof Parts)[]),
  });
  save(desk, seat, { [way]: head[way].slice(0, -1), [other]: [...head[other], top] }, { ...sorcerer, ...trace.parts });
  return entryFlow(marked, trace, way === 'redo');
}

export interface JournalPage {
  entries: Entry[];
  /** Where the pages on either side end, if there are any. */
  earlier?: number;
  later?: number;
}

/** A page of entries, newest first, ending at `upTo` or else at the newest. */
export async function journalPage({ transaction, seat }: Desk, upTo?: number): Promise<JournalPage> {
  const newestEntry = seat?.head.entries ?? 0;
  const last = Math.min(upTo || newestEntry, newestEntry);
  if (!seat || last < 1) return { entries: [] };
  const entries = (await readJournal(transaction, seat.slot, Math.max(1, last - PAGE + 1), last)).reverse();
  return {
    entries,
    earlier: last > PAGE ? last - PAGE : undefined,
    later: last < newestEntry ? last + PAGE : undefined,
  };
}
