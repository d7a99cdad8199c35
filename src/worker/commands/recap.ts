import type { Outcome } from '../../engine/account.ts';
import { total } from '../../engine/lists.ts';
import { counted } from '../../engine/words.ts';
import type { Entry } from '../../formats/journal.ts';
import { readJournal } from '../storage/entries.ts';
import type { Transaction } from '../storage/transaction.ts';
import { apart, intoEvenings } from './evenings.ts';
import { byUnit } from './tally.ts';

/** How many entries are read on each side, until the evening's ends are found. No real evening needs the last. */
const REACHES = [30, 150, 600];

export interface Recap {
  began: number;
  /** The next entry would still belong to it. */
  current: boolean;
  /** How many entries were counted, if the evening goes on beyond them. */
  only?: number;
  /** Such as "9 casts, 1 fumble". */
  summary: string;
  figures: [name: string, figure: string][];
  best?: Entry;
  worst?: Entry;
  notes: Entry[];
}

const cost = ({ tally }: Entry): number => total(tally?.spent?.map(({ points }) => points) ?? []);
const damage = ({ tally }: Entry): number => tally?.damage ?? 0;

/** The latest of those that weigh most. */
const greatest = (entries: Entry[], weight: (entry: Entry) => number): Entry | undefined =>
  entries.toSorted((a, b) => weight(a) - weight(b)).at(-1);

function sumUp(evening: Entry[]): Omit<Recap, 'began' | 'current'> {
  const done = evening.filter(({ state }) => state === 'done');
  const casts = done.filter(({ tally }) => tally?.kind === 'cast');
  /** An entry stands once for each of its rolls that went that way. */
  const rolling = (entries: Entry[], went: (outcome: Outcome) => boolean): Entry[] =>
    entries.flatMap((entry) => entry.account.outcomes?.filter(went).map(() => entry) ?? []);
  const criticals = rolling(done, ({ counts }) => counts === 'critical');
  const fumbles = rolling(done, ({ counts }) => counts === 'fumble');
  const marred = rolling(done, ({ counts, foiled }) => counts === 'fumble' || foiled !== undefined);
  const fine = (entries: Entry[], level: Outcome['counts']): Entry | undefined =>
    greatest(
      rolling(entries, ({ counts }) => counts === level).filter((entry) => !damage(entry) && !marred.includes(entry)),
      cost,
    );
  const wounds = done.filter(damage);
  const spent = byUnit(done.flatMap(({ tally }) => tally?.spent ?? [])).filter(({ points }) => points > 0);
  // Format 1 kept no count of points, and a figure that is not known is left out.
  const tallied = done.every(({ tally, note }) => tally?.spent || note !== undefined);
  const points: Recap['figures'] = [
    ['Spent', spent.map(({ unit, points }) => `${points} ${unit}`).join(', ') || '0'],
    ['Hit points lost', `${total(wounds.map(damage))}`],
  ];
  return {
    summary: Object.entries({ cast: casts, critical: criticals, fumble: fumbles })
      .flatMap(([name, { length }]) => (length ? counted(length, name) : []))
      .join(', '),
    figures: [
      ['Casts', `${casts.length}`],
      ['Criticals', `${criticals.length}`],
      ['Fumbles', `${fumbles.length}`],
      ...(tallied ? points : []),
    ],
    best: fine(done, 'critical') ?? fine(casts, 'success'),
    worst: done.findLast(({ tally }) => tally?.died) ?? greatest(fumbles, damage) ?? greatest(wounds, damage),
    notes: evening.filter(({ note }) => note),
  };
}

export async function recap({ records, save, now }: Transaction, n: number): Promise<Recap | null> {
  if (!save || !Number.isInteger(n) || n < 1 || n > save.head.entries) return null;
  const newest = save.head.entries;
  let [evening, whole] = [[] as Entry[], false];
  for (const reach of REACHES) {
    const around = await readJournal(records, save.slot, Math.max(1, n - reach), Math.min(newest, n + reach));
    evening = intoEvenings(around).find((each) => each.some((entry) => entry.n === n)) ?? [];
    whole = evening.every((entry) => Math.abs(entry.n - n) < reach);
    if (whole) break;
  }
  const last = evening.at(-1);
  return {
    ...sumUp(evening),
    began: evening.find(({ at }) => at)?.at ?? 0,
    current: last?.n === newest && !apart(last.at, now),
    only: whole ? undefined : evening.length,
  };
}
