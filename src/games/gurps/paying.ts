import type { Procedure } from '../../engine/action.ts';
import { say } from '../../engine/action.ts';
import { figure } from '../../engine/words.ts';
import { drain, left } from '../../sorcerer/pools.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import type { SlowCast } from '../../sorcerer/state.ts';
import { fatigue } from './fatigue.ts';
import { loseHitPoints } from './fighting.ts';
export function fatigueWarnings(sorcerer: Sorcerer | null, energy: number): string[] {
  if (!sorcerer || !energy) return [];
  const pool = fatigue(sorcerer);
  const after = Math.max(pool.least, left(sorcerer, pool) - energy);
  const warning = pool.warning?.(after);
  return warning ? [`This leaves ${figure(after)} FP: ${warning}.`] : [];
}

export function* payEnergy(sorcerer: Sorcerer, energy: number): Procedure<Sorcerer> {
  yield say(energy ? `It costs ${energy} FP.` : 'It costs no FP.');
  const pool = fatigue(sorcerer);
  const overdrawn = energy - Math.max(0, left(sorcerer, pool));
  const paid = drain(sorcerer, pool, energy);
  return overdrawn > 0 ? yield* loseHitPoints(paid, overdrawn) : paid;
}

/** In GURPS a spell is paid for as it goes off, so one that is lost gives back what it took. */
export function refundOf(sorcerer: Sorcerer, energy: number): NonNullable<SlowCast['refund']> {
  const pool = fatigue(sorcerer);
  return { pool: pool.id, points: Math.min(energy, left(sorcerer, pool) - pool.least) };
}
