import * as v from 'valibot';
import { span } from '../../engine/lists.ts';
import { read, type Schema } from '../../engine/schema.ts';
import { Entry, UndoRecord } from '../../formats/journal.ts';
import { ENTRIES_A_REPORT } from '../../formats/progress.ts';
import type { Reader, Writer } from './database.ts';
import type { Save } from './records.ts';

const MOST_MISSING = 1000;

const entryKey = (slot: string, n: number): IDBValidKey => [slot, 'journal', n];
export const undoKey = (slot: string, n: number): IDBValidKey => [slot, 'undo', n];

function soundAs<T>(schema: Schema<T>, raw: unknown): T | undefined {
  const result = v.safeParse(schema, raw);
  return result.success ? result.output : undefined;
}

const soundEntry = (raw: unknown): Entry | undefined => soundAs(Entry, raw);

export const putEntry = (records: Writer, slot: string, entry: Entry): void =>
  records.put(entryKey(slot, entry.n), read(Entry, entry, 'That cannot be saved'));

export const readEntry = ({ get }: Reader, slot: string, n: number): Promise<Entry | undefined> =>
  get(entryKey(slot, n)).then(soundEntry);

export const readUndoRecord = ({ get }: Reader, slot: string, n: number): Promise<UndoRecord | undefined> =>
  get(undoKey(slot, n)).then((raw) => soundAs(UndoRecord, raw));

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
  records: Writer,
  slot: string,
  journal: Entry[],
  saved?: (entries: number) => void,
): Promise<void> {
  for (const each of journal) {
    records.put(entryKey(slot, each.n), each);
    // Requests are met in turn, so this waits for the writes so far, and the count is true.
    if (each.n % ENTRIES_A_REPORT === 0) await records.get(entryKey(slot, each.n));
    saved?.(1);
  }
}
