import type { Procedure } from '../../engine/action.ts';
import { say } from '../../engine/action.ts';
import { MINUTE } from '../../engine/time.ts';
import { figure } from '../../engine/words.ts';
import type { Pool } from '../../sorcerer/descriptions.ts';
import { changeTo } from '../../sorcerer/effects.ts';
import { drain, left } from '../../sorcerer/pools.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { bodyOf, editionOf } from './body.ts';
import { loseHitPoints } from './fighting.ts';

export function fatigue(sorcerer: Sorcerer): Pool {
  const body = bodyOf(sorcerer);
  const stat = editionOf(sorcerer) === '4e' ? 'HT' : 'ST';
  const most = Math.max(0, (body.fatigue ?? body.stats[stat]) + changeTo(sorcerer, stat));
  const warning = (points: number): string | undefined => {
    if (points < 0) return 'below 0, each FP lost costs an HP too';
    return points < most / 3 ? 'under a third of your FP' : undefined;
  };
  const refill = { active: 0, resting: 1, seconds: 10 * MINUTE };
  return { id: 'fatigue', name: 'Fatigue', unit: 'FP', most, least: -most, refill, warning };
}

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
