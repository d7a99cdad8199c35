import type { DieLine } from '../../engine/account.ts';
import type { Offer } from '../../engine/action.ts';
import { Refused } from '../../engine/refusal.ts';
import type { Step } from '../../engine/step.ts';
import type { Entry, OpenAction, UndoRecord, UndoStep } from '../../formats/journal.ts';
import { changesBetween } from '../../sorcerer/model/changes.ts';
import { castablesOf, gameOf } from '../../sorcerer/model/in-force.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import type { Parts } from '../../sorcerer/model/state.ts';
import { putEntry, readEntry, readUndoRecord, undoKey } from '../storage/entries.ts';
import { changedParts, partsOf, type Save } from '../storage/records.ts';
import { writeSave } from '../storage/save.ts';
import { mustBeFree, type Transaction } from '../storage/transaction.ts';
import { baseOf, diceIn, entryFlow, type Flow, notAmong } from './flow.ts';
import { tallyOf } from './tally.ts';

const UNDO_DEPTH = 100;

export const gameTime = (sorcerer: Sorcerer): string => gameOf(sorcerer).fullDate(sorcerer.play.clock);

export const newest = ({ head }: Save): number | undefined => head.undo.at(-1)?.n;

/** The entry that a run of taps began, if nothing has happened since. */
async function runSoFar({ records }: Transaction, save: Save, run?: string): Promise<OpenAction['amends']> {
  const entry = save.head.entries;
  const last = run && newest(save) === entry && (await readUndoRecord(records, save.slot, entry));
  return last && last.run === run ? { entry, before: last.parts } : undefined;
}

/** Saves a finished action: the sorcerer, its journal entry and what undoes it. */
export async function record(
  transaction: Transaction,
  save: Save,
  open: OpenAction,
  done: Extract<Step<Sorcerer>, { kind: 'done' }>,
  run?: string,
): Promise<Flow> {
  const { records, now } = transaction;
  const { slot, head } = save;
  const { state: sorcerer, account, offers } = done;
  const amends = open.amends ?? (await runSoFar(transaction, save, run));
  const before = baseOf(save, { amends });
  const n = amends?.entry ?? head.entries + 1;
  const changes = changesBetween(before, sorcerer);
  const struck = notAmong(open.dice, diceIn(account));
  // A correction stays in the evening that it corrects.
  const at = (amends && (await readEntry(records, slot, n))?.at) ?? now;
  const tally = tallyOf(before, sorcerer, open.intent, account);
  const entry: Entry = { n, at, when: gameTime(sorcerer), state: 'done', account, changes, struck, tally };
  const parts = partsOf(before, changedParts(before, sorcerer));
  const undo = [
    ...head.undo.filter((step) => step.n !== n),
    { n, title: account.title, beforeUndo: account.beforeUndo, follows: open.follows },
  ];
  writeSave(
    transaction,
    save,
    { open: null, entries: Math.max(n, head.entries), undo: undo.slice(-UNDO_DEPTH), redo: [] },
    sorcerer,
  );
  for (const gone of [...head.redo, ...undo.slice(0, -UNDO_DEPTH)]) records.delete(undoKey(slot, gone.n));
  putEntry(records, slot, entry);
  records.put(undoKey(slot, n), {
    parts,
    intent: open.intent,
    answers: open.answers,
    offers,
    run,
  } satisfies UndoRecord);
  return entryFlow(entry, offers, true);
}

/** A result's follow-ups may be rolled in later entries. What is left of them is whatever the last of those offers. */
export async function leftToRoll(
  { records }: Transaction,
  { slot, head }: Save,
  n: number,
): Promise<{ last?: UndoStep; offers: Offer[] }> {
  const origin = head.undo.find((step) => step.n === n)?.follows ?? n;
  const last = head.undo.findLast((step) => (step.follows ?? step.n) === origin);
  return { last, offers: (last && (await readUndoRecord(records, slot, last.n))?.offers) ?? [] };
}

export async function flowOf(transaction: Transaction, save: Save, n: number): Promise<Flow | undefined> {
  const [entry, { offers }] = await Promise.all([
    readEntry(transaction.records, save.slot, n),
    leftToRoll(transaction, save, n),
  ]);
  if (!entry || entry.note !== undefined) return;
  const latest = newest(save) === n;
  const { again } = entry.account;
  // Prices and pools may have changed since an older cast, and its row has kept up with them.
  const row = !latest && again?.row && castablesOf(save.sorcerer).find(({ key }) => key === again.row);
  const account = row ? { ...entry.account, again: { ...again, link: row.line().link } } : entry.account;
  return entryFlow({ ...entry, account }, offers, latest);
}

/** Gives up the open action. Its dice stay in the journal, so that a fumble cannot quietly vanish. */
export async function abandon(transaction: Transaction, save: Save): Promise<Flow | undefined> {
  const { records, now } = transaction;
  const { slot, head, sorcerer } = save;
  const { open } = head;
  if (!open) return;
  const amended = open.amends && (await readEntry(records, slot, open.amends.entry));
  if (!amended && !open.dice.length) return void writeSave(transaction, save, { open: null });
  const entry: Entry = amended ?? {
    n: head.entries + 1,
    at: now,
    when: gameTime(sorcerer),
    state: 'abandoned',
    account: open.account,
    changes: [],
    struck: [],
  };
  // By label, as an entry from an earlier format has other keys.
  const stands = (die: DieLine): boolean =>
    diceIn(entry.account).some(({ label, total }) => label === die.label && total === die.total);
  putEntry(records, slot, { ...entry, struck: open.dice.filter((die) => !stands(die)) });
  writeSave(transaction, save, { open: null, entries: Math.max(entry.n, head.entries) });
  return amended && flowOf(transaction, save, entry.n);
}

/** Undo and Redo are one move: swap the parts with those on the other side of the entry. */
export async function turnBack(transaction: Transaction, save: Save, way: 'undo' | 'redo', n: number): Promise<Flow> {
  mustBeFree(transaction);
  const { records } = transaction;
  const { slot, head, sorcerer } = save;
  const top = head[way].at(-1);
  const [entry, undo] = await Promise.all([readEntry(records, slot, n), readUndoRecord(records, slot, n)]);
  if (top?.n !== n) throw new Refused('Something else has happened since. The journal shows what.');
  if (!entry || !undo)
    throw new Refused('The record of this step is damaged, so it cannot be turned back. Your sorcerer is unharmed.');
  const other = way === 'undo' ? 'redo' : 'undo';
  const marked: Entry = { ...entry, state: way === 'undo' ? 'undone' : 'done' };
  putEntry(records, slot, marked);
  records.put(undoKey(slot, n), { ...undo, parts: partsOf(sorcerer, Object.keys(undo.parts) as (keyof Parts)[]) });
  writeSave(
    transaction,
    save,
    { [way]: head[way].slice(0, -1), [other]: [...head[other], top] },
    { ...sorcerer, ...undo.parts },
  );
  return entryFlow(marked, undo.offers, way === 'redo');
}
