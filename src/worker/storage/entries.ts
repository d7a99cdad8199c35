import * as v from 'valibot';
import type { Answer, Offer } from '../../engine/action.ts';
import { span } from '../../engine/lists.ts';
import type { Entry } from '../../formats/journal.ts';
import { entry } from '../../formats/journal.ts';
import { ENTRIES_A_REPORT } from '../../formats/progress.ts';
import type { Parts } from '../../sorcerer/sorcerer.ts';
import type { Intent } from '../../sorcerer/tradition.ts';
import type { Reader, Writer } from './database.ts';
import type { Save } from './records.ts';

// The journal's records: each entry, and the undoRecord that undoes it.

const MOST_MISSING = 1000;

/** What it takes to undo an entry, or to carry on from it. */
export interface UndoRecord {
  /** The parts that changed, as they are on the other side of the entry. */
  parts: Partial<Parts>;
  intent: Intent;
  answers: Answer[];
  rules: number;
  offers?: { key: string; offers: Offer[] };
  run?: string;
}

export const entryKey = (slot: string, n: number): IDBValidKey => [slot, 'journal', n];
export const undoKey = (slot: string, n: number): IDBValidKey => [slot, 'undo', n];

function soundEntry(raw: unknown): Entry | undefined {
  const { success, output } = v.safeParse(entry, raw);
  return success ? output : undefined;
}

export const readEntry = ({ get }: Reader, slot: string, n: number): Promise<Entry | undefined> =>
  get(entryKey(slot, n)).then(soundEntry);

const undoShape = v.object({ parts: v.object({}), intent: v.object({}), answers: v.array(v.object({})) });

/** Its parts are checked when they are written back. */
export const readUndoRecord = ({ get }: Reader, slot: string, n: number): Promise<UndoRecord | undefined> =>
  get(undoKey(slot, n)).then((raw) => (v.is(undoShape, raw) ? (raw as UndoRecord) : undefined));

/** A damaged entry is left as it is, and reads as a note that says so. `spoilt` is given each as it was found. */
export async function readJournal(
  { range }: Reader,
  slot: string,
  first: number,
  last: number,
  spoilt: unknown[] = [],
): Promise<Entry[]> {
  const found = await range(entryKey(slot, first), entryKey(slot, last));
  const sound = new Map<number, Entry>();
  for (const raw of found) {
    const each = soundEntry(raw);
    if (each) sound.set(each.n, each);
    else spoilt.push(raw);
  }
  const account = {
    title: 'This entry is damaged',
    lines: [{ kind: 'sum' as const, text: 'Backups keep what is left of it.' }],
  };
  return span(first, last).map(
    (n) => sound.get(n) ?? { n, at: 0, when: '', state: 'done', account, changes: [], struck: [] },
  );
}

/** `gathered` is told how many more have been read. */
export async function wholeJournal(
  reader: Reader,
  { slot, head }: Save,
  spoilt: unknown[] = [],
  gathered?: (entries: number) => void,
): Promise<Entry[]> {
  // A damaged count must not ask for a journal without end.
  const stored = await reader.count(entryKey(slot, 1), entryKey(slot, Math.max(1, head.entries)));
  const last = Math.min(head.entries, 1 + stored + MOST_MISSING);
  const journal: Entry[] = [];
  for (let first = 1; first <= last; first += ENTRIES_A_REPORT) {
    const page = await readJournal(reader, slot, first, Math.min(last, first + ENTRIES_A_REPORT - 1), spoilt);
    journal.push(...page);
    gathered?.(page.length);
  }
  return journal;
}

export async function putJournal(
  transaction: Writer,
  slot: string,
  journal: Entry[],
  saved?: (entries: number) => void,
): Promise<void> {
  for (const each of journal) {
    transaction.put(entryKey(slot, each.n), each);
    // Requests are met in turn, so this waits for the writes so far, and the count is true.
    if (each.n % ENTRIES_A_REPORT === 0) await transaction.get(entryKey(slot, each.n));
    saved?.(1);
  }
}

export const readWithUndoRecord = (
  reader: Reader,
  slot: string,
  n: number,
): Promise<[Entry | undefined, UndoRecord | undefined]> =>
  Promise.all([readEntry(reader, slot, n), readUndoRecord(reader, slot, n)]);
