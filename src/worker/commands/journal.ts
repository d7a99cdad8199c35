import type { Step } from '../../engine/step.ts';
import type { Entry, OpenAction } from '../../formats/journal.ts';
import { changesBetween } from '../../sorcerer/changes.ts';
import { gameOf } from '../../sorcerer/game.ts';
import type { Parts, Sorcerer } from '../../sorcerer/sorcerer.ts';
import { traditionsOf } from '../rulebook.ts';
import type { UndoRecord } from '../storage/entries.ts';
import { entryKey, readEntry, readJournal, readUndoRecord, readWithUndoRecord, undoKey } from '../storage/entries.ts';
import type { Save } from '../storage/records.ts';
import { changedParts, partsOf } from '../storage/records.ts';
import { writeSave } from '../storage/save.ts';
import type { Transaction } from '../storage/transaction.ts';
import { mustBeFree, Refused } from '../storage/transaction.ts';
import type { Flow } from './flow.ts';
import { baseOf, diceIn, entryFlow, notAmong, openFlow } from './flow.ts';

const UNDO_DEPTH = 100;
const PAGE = 30;

const gameTime = ({ sheet, play }: Sorcerer): string => gameOf(sheet.body).fullDate(play.clock);

export const newest = ({ head }: Save): number | undefined => head.undo.at(-1)?.n;

/** The entry that a run of taps began, if nothing has happened since. */
async function runSoFar(transaction: Transaction, save: Save, run?: string): Promise<OpenAction['amends']> {
  const entry = save.head.entries;
  const undoRecord = run && newest(save) === entry && (await readUndoRecord(transaction.records, save.slot, entry));
  return undoRecord && undoRecord.run === run ? { entry, before: undoRecord.parts } : undefined;
}

/** Saves a finished action: the sorcerer, its journal entry and what undoes it. */
export async function record(
  transaction: Transaction,
  save: Save,
  open: OpenAction,
  done: Extract<Step, { kind: 'done' }>,
  run?: string,
): Promise<Flow> {
  const { records } = transaction;
  const { slot, head } = save;
  const { sorcerer, account, used, offers } = done;
  const amends = open.amends ?? (await runSoFar(transaction, save, run));
  const before = baseOf(save, { ...open, amends });
  const n = amends?.entry ?? head.entries + 1;
  const changes = changesBetween(before, sorcerer, traditionsOf(sorcerer));
  const struck = notAmong(open.dice, diceIn(account));
  const entry: Entry = { n, at: transaction.now, when: gameTime(sorcerer), state: 'done', account, changes, struck };
  const parts = partsOf(before, changedParts(before, sorcerer));
  const undoRecord: UndoRecord = { parts, intent: open.intent, answers: used, rules: open.rules, offers, run };
  const undo = [
    ...head.undo.filter((done) => done.n !== n),
    { n, title: account.title, beforeUndo: account.beforeUndo },
  ];

  for (const gone of [...head.redo, ...undo.slice(0, -UNDO_DEPTH)]) records.delete(undoKey(slot, gone.n));
  records.put(entryKey(slot, n), entry);
  records.put(undoKey(slot, n), undoRecord);
  writeSave(
    transaction,
    save,
    { open: null, entries: Math.max(n, head.entries), undo: undo.slice(-UNDO_DEPTH), redo: [] },
    sorcerer,
  );
  return entryFlow(entry, undoRecord, true);
}

export async function flowOf({ records }: Transaction, save: Save, n: number): Promise<Flow | undefined> {
  const [entry, undoRecord] = await readWithUndoRecord(records, save.slot, n);
  return entry && entryFlow(entry, undoRecord, newest(save) === n);
}

/** Gives up the open action. Its dice stay in the journal, so that a fumble cannot quietly vanish. */
export async function abandon(transaction: Transaction, save: Save): Promise<Flow | undefined> {
  const { slot, head, sorcerer } = save;
  const { open } = head;
  if (!open) return;
  const { account } = openFlow(save, open);
  const amended = open.amends && (await readEntry(transaction.records, slot, open.amends.entry));
  const n = head.entries + 1;
  const entry: Entry = amended ?? {
    n,
    at: transaction.now,
    when: gameTime(sorcerer),
    state: 'abandoned',
    account,
    changes: [],
    struck: [],
  };
  if (!amended && !open.dice.length) return void writeSave(transaction, save, { open: null });
  transaction.records.put(entryKey(slot, entry.n), { ...entry, struck: notAmong(open.dice, diceIn(entry.account)) });
  writeSave(transaction, save, { open: null, entries: Math.max(entry.n, head.entries) });
  return amended && flowOf(transaction, save, entry.n);
}

/** Undo and Redo are one move: swap the parts with those on the other side of the entry. */
export async function turnBack(transaction: Transaction, save: Save, way: 'undo' | 'redo', n: number): Promise<Flow> {
  mustBeFree(transaction);
  const { records } = transaction;
  const { slot, head, sorcerer } = save;
  const top = head[way].at(-1);
  const [entry, undoRecord] = await readWithUndoRecord(records, slot, n);
  if (top?.n !== n) throw new Refused('Something else has happened since. The journal shows what.');
  if (!entry || !undoRecord)
    throw new Refused('The record of this step is damaged, so it cannot be turned back. Your sorcerer is unharmed.');
  const other = way === 'undo' ? 'redo' : 'undo';
  const marked: Entry = { ...entry, state: way === 'undo' ? 'undone' : 'done' };
  records.put(entryKey(slot, n), marked);
  records.put(undoKey(slot, n), {
    ...undoRecord,
    parts: partsOf(sorcerer, Object.keys(undoRecord.parts) as (keyof Parts)[]),
  });
  writeSave(
    transaction,
    save,
    { [way]: head[way].slice(0, -1), [other]: [...head[other], top] },
    { ...sorcerer, ...undoRecord.parts },
  );
  return entryFlow(marked, undoRecord, way === 'redo');
}

export interface JournalPage {
  entries: Entry[];
  /** Where the pages on either side end, if there are any. */
  earlier?: number;
  later?: number;
}

/** A page of entries, newest first, ending at `upTo` or else at the newest. */
export async function journalPage({ records, save }: Transaction, upTo?: number): Promise<JournalPage> {
  const newestEntry = save?.head.entries ?? 0;
  const last = Math.min(upTo || newestEntry, newestEntry);
  if (!save || last < 1) return { entries: [] };
  const entries = (await readJournal(records, save.slot, Math.max(1, last - PAGE + 1), last)).reverse();
  return {
    entries,
    earlier: last > PAGE ? last - PAGE : undefined,
    later: last < newestEntry ? last + PAGE : undefined,
  };
}
