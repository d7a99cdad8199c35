import { head, type Procedure, say } from '../../../engine/action.ts';
import { drain, left } from '../../../sorcerer/body/pools.ts';
import { afflict } from '../../../sorcerer/effects/effects.ts';
import { poolsOf } from '../../../sorcerer/model/in-force.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { SlowCast } from '../../../sorcerer/model/state.ts';
import { collapsed } from '../body/collapsed.ts';
import { fatigue } from '../body/fatigue.ts';
import { loseHitPoints } from '../body/fighting.ts';
import { resistance } from '../rolls/attributes.ts';
import { attempt, succeeded, verdict } from '../rolls/success.ts';
import { costText, mustWillItself, type Payment, sharesOf } from './energy.ts';
export function* payEnergy(sorcerer: Sorcerer, energy: number, payment?: Payment): Procedure<Sorcerer> {
  yield say(energy ? `It costs ${costText(sorcerer, energy, payment)}.` : 'It costs no FP.');
  const { burnt, stores, fp, overdrawn } = sharesOf(sorcerer, energy, payment);
  const pool = fatigue(sorcerer);
  const paid = stores.reduce((now, store) => drain(now, store.pool, store.points), drain(sorcerer, pool, fp));
  const helpless = fp && pool.helpless?.(left(paid, pool));
  if (helpless) yield say(helpless, 'bad');
  return burnt + overdrawn ? yield* loseHitPoints(paid, burnt + overdrawn) : paid;
}

/** In GURPS a spell is paid for as it goes off, so one that is lost gives back what it took. */
export const refundOf = (before: Sorcerer, paid: Sorcerer): NonNullable<SlowCast['refund']> => ({
  shares: poolsOf(before).flatMap((pool) => {
    const points = left(before, pool) - left(paid, pool);
    return points > 0 ? { pool: pool.id, points } : [];
  }),
});

/** With no FP left, doing anything takes a Will roll. Gives the collapsed sorcerer if it fails. */
export function* collapses(sorcerer: Sorcerer): Procedure<Sorcerer | undefined> {
  if (!mustWillItself(sorcerer)) return;
  const { grade } = yield* attempt(
    { key: 'will', label: 'Will, to act with no FP', modified: true },
    resistance(sorcerer, 'Will'),
  );
  if (succeeded(grade)) return;
  yield verdict(grade);
  yield head({ headline: 'You collapse' });
  yield say('Nothing is cast or spent. Rest until your FP are above 0.', 'bad');
  return afflict(sorcerer, 'Collapsed', 'until your FP are above 0', collapsed(null));
}
