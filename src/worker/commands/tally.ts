import type { Account, Outcome } from '../../engine/account.ts';
import type { Intent } from '../../engine/action.ts';
import { equal } from '../../engine/equal.ts';
import { total } from '../../engine/lists.ts';
import type { Entry, Tally } from '../../formats/journal.ts';
import { left } from '../../sorcerer/body/pools.ts';
import { locationsOf, totalHitPoints } from '../../sorcerer/body/wounds.ts';
import type { Pool } from '../../sorcerer/model/descriptions.ts';
import { poolsOf } from '../../sorcerer/model/in-force.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { slowCasts } from '../../sorcerer/time/rounds.ts';
import { changedParts } from '../storage/records.ts';
import { diceIn } from './flow.ts';

/** One figure for each unit, leaving out those that come to nothing. */
export const byUnit = (spent: Tally['spent']): Tally['spent'] =>
  [...new Set(spent.map(({ unit }) => unit))]
    .map((unit) => ({ unit, points: total(spent.map((each) => (each.unit === unit ? each.points : 0))) }))
    .filter(({ points }) => points);

export function tallyOf(before: Sorcerer, after: Sorcerer, { action }: Intent, account: Account): Tally {
  const rolled = diceIn(account).length > 0;
  const written = changedParts(before, after).some((part) => part === 'sheet' || part === 'book');
  if (written && !rolled && !account.headline && before.play.clock === after.play.clock)
    return { kind: 'edit', spent: [], damage: 0 };
  // Both sides are measured against one size, so that a pool which only shrinks has lost nothing.
  const lost = (pool: Pool): number => Math.max(0, left(before, pool) - left(after, pool));
  // A spell that was lost before it went off may have given its points back.
  const refunds = slowCasts(before).flatMap((cast) =>
    slowCasts(after).some((each) => equal(each, cast)) || cast.at < after.play.clock ? [] : (cast.refund?.shares ?? []),
  );
  const repaid = (pool: Pool): number =>
    Math.min(
      Math.max(0, left(after, pool) - left(before, pool)),
      total(refunds.map((share) => (share.pool === pool.id ? share.points : 0))),
    );
  const whole = totalHitPoints(before);
  const points = poolsOf(before).filter(({ id, location, reset }) => id !== whole?.id && !location && !reset);
  return {
    kind: rolled && (account.runes || action.startsWith('cast')) ? 'cast' : 'other',
    spent: byUnit(points.map((pool) => ({ unit: pool.unit, points: lost(pool) - repaid(pool) }))),
    damage: total((whole ? [whole] : locationsOf(before)).map(lost)),
  };
}

/** An entry from format 1 has only its words to go by. */
export function kindOf({ tally, account: { title, again } }: Entry): Tally['kind'] {
  return (
    tally?.kind ??
    (/^(Cast|Activate) again/.test(again?.label ?? '') ? 'cast' : title.startsWith('Edit ') ? 'edit' : 'other')
  );
}

/** For format 1, which kept only the verdict's words. */
const OUTCOMES: Record<string, Outcome> = {
  Critical: 'critical',
  'Critical success': 'critical',
  Special: 'success',
  Success: 'success',
  Fumble: 'fumble',
  'Critical failure': 'fumble',
};

/** How many of an entry's rolls went this way. A cast of several spells has a verdict for each. */
export const timesIt = (outcome: Outcome, { account: { outcomes, verdict } }: Entry): number =>
  (outcomes ?? verdict?.text.split(', ').map((text) => OUTCOMES[text]) ?? []).filter((each) => each === outcome).length;
