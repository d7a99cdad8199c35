import * as v from 'valibot';
import type { Outcome } from '../engine/account.ts';
import { capital } from '../engine/words.ts';

// An entry has no format number, and a journal is too long to rewrite, so each is brought up to date as it is read.

/** Format 1 kept only a verdict's words. */
const COUNTS = new Map<string, Outcome['counts']>([
  ['Critical', 'critical'],
  ['Critical success', 'critical'],
  ['Special', 'success'],
  ['Success', 'success'],
  ['Failure', 'failure'],
  ['Fumble', 'fumble'],
  ['Critical failure', 'fumble'],
]);

const Older = v.looseObject({
  state: v.string(),
  account: v.looseObject({
    title: v.string(),
    verdict: v.optional(v.looseObject({ text: v.string() })),
    outcomes: v.optional(v.array(v.string())),
    again: v.optional(v.looseObject({ label: v.string() })),
  }),
});
type OlderAccount = v.InferOutput<typeof Older>['account'];

/** Format 2 kept what each roll counted as, apart from its level. */
export function withOutcomes<T extends Pick<OlderAccount, 'verdict' | 'outcomes'>>(account: T): Omit<T, 'outcomes'> {
  const levels = account.verdict?.text.split(', ') ?? [];
  const counts = account.outcomes ?? levels.flatMap((level) => COUNTS.get(level) ?? []);
  const outcomes = counts.map((counts, n) => ({ level: levels[n] ?? capital(counts), counts }));
  return outcomes.length ? { ...account, outcomes } : account;
}

const kindOf = ({ title, again }: OlderAccount): string =>
  /^(Cast|Activate) again/.test(again?.label ?? '') ? 'cast' : title.startsWith('Edit ') ? 'edit' : 'other';

/** Anything else, be it new or damaged, is left as it is. */
export function upToDate(raw: unknown): unknown {
  if (!v.is(Older, raw)) return raw;
  const untallied = !raw.tally && raw.note === undefined && raw.state !== 'abandoned';
  const account = untallied || raw.account.outcomes ? withOutcomes(raw.account) : raw.account;
  return { ...raw, account, ...(untallied && { tally: { kind: kindOf(raw.account) } }) };
}
