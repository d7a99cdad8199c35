import type { Entry } from '../../formats/journal.ts';
import { entryText } from '../../formats/journal-text.ts';
import { readJournal } from '../storage/entries.ts';
import type { Session } from '../storage/session.ts';
import type { Transaction } from '../storage/transaction.ts';
import { intoEvenings } from './evenings.ts';

const PAGE = 30;
const SEARCHED_AT_ONCE = 500;

export interface JournalPage {
  /** Newest first. */
  entries: Entry[];
  /** The entries by evening, and then by line: edits that follow one another share one. */
  evenings: Entry[][][];
  earlier?: number;
  later?: number;
}

const isEdit = (entry?: Entry): boolean => entry?.state === 'done' && entry.tally?.kind === 'edit';

function intoLines(evening: Entry[]): Entry[][] {
  const lines: Entry[][] = [];
  for (const [n, entry] of evening.entries()) {
    if (!isEdit(entry) || !isEdit(evening[n - 1])) lines.push([]);
    lines.at(-1)?.push(entry);
  }
  return lines;
}

function pageOf(found: Entry[], earlier: number, later?: number): JournalPage {
  const entries = found.filter(({ note }) => note !== '');
  return { entries, evenings: intoEvenings(entries).map(intoLines), earlier: earlier > 0 ? earlier : undefined, later };
}

/** The stretch that ends at `upTo` or else at the newest entry, newest first. */
async function stretch({ records, save }: Transaction, length: number, upTo?: number): Promise<Entry[]> {
  const last = Math.min(Math.floor(upTo || Infinity), save?.head.entries ?? 0);
  return save && last > 0
    ? (await readJournal(records, save.slot, Math.max(1, last - length + 1), last)).reverse()
    : [];
}

export async function journalPage(transaction: Transaction, upTo?: number): Promise<JournalPage> {
  const entries = await stretch(transaction, PAGE, upTo);
  const last = entries[0]?.n ?? 0;
  return pageOf(entries, last - PAGE, last < (transaction.save?.head.entries ?? 0) ? last + PAGE : undefined);
}

const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

const latestSearch = new WeakMap<Session, symbol>();

/** Reads back until it has a page. Commands get a turn between stretches, and a newer search ends it. */
export async function searchJournal(session: Session, wanted: string, upTo?: number): Promise<JournalPage> {
  const search = Symbol();
  latestSearch.set(session, search);
  const words = plain(wanted).split(/\s+/);
  const matches = (entry: Entry): boolean => {
    const text = plain(entryText(entry));
    return entry.note !== '' && words.every((word) => text.includes(word));
  };
  const found: Entry[] = [];
  let next = upTo || Infinity;
  while (next > 0 && found.length <= PAGE && latestSearch.get(session) === search) {
    const entries = await session.read((transaction) => stretch(transaction, SEARCHED_AT_ONCE, next));
    found.push(...entries.filter(matches));
    next = (entries.at(-1)?.n ?? 0) - 1;
  }
  return pageOf(found.slice(0, PAGE), found[PAGE]?.n ?? 0);
}
