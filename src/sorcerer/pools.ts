import { put, total } from '../engine/lists.ts';
import type { Pool } from './descriptions.ts';
import type { Sorcerer } from './sorcerer.ts';
import { withPlay } from './sorcerer.ts';
import type { PoolState } from './state.ts';

/** The floor of a pool that the rules let fall without limit. */
export const BOTTOMLESS = -9999;

const stateOf = (sorcerer: Sorcerer, id: string): PoolState =>
  sorcerer.play.pools.find((state) => state.id === id) ?? { id, lost: 0, carry: 0 };

function withState(sorcerer: Sorcerer, id: string, changes: Partial<PoolState>): Sorcerer {
  const state = { ...stateOf(sorcerer, id), ...changes };
  return withPlay(sorcerer, { pools: put(sorcerer.play.pools, state, (other) => other.id === id) });
}

export const left = (sorcerer: Sorcerer, pool: Pool): number =>
  Math.max(pool.least, pool.most - stateOf(sorcerer, pool.id).lost);

export const spendable = (sorcerer: Sorcerer, pool: Pool): number =>
  Math.max(0, left(sorcerer, pool) - (pool.reserve ?? 0));

export const setLeft = (sorcerer: Sorcerer, pool: Pool, points: number): Sorcerer =>
  withState(sorcerer, pool.id, { lost: pool.most - points });

const held = (sorcerer: Sorcerer, pool: Pool, how: 'lent' | 'withheld'): number =>
  total(sorcerer.play.effects.map((effect) => (effect[how]?.pool === pool.id ? effect[how].points : 0)));

/** The most that the pool can hold now: borrowed points lift it, to twice its size. */
export const brim = (sorcerer: Sorcerer, pool: Pool): number =>
  pool.reset ? 99 : pool.most + Math.min(Math.max(0, pool.most), held(sorcerer, pool, 'lent'));

/** The points that can come back. */
export const missing = (sorcerer: Sorcerer, pool: Pool): number =>
  stateOf(sorcerer, pool.id).lost - held(sorcerer, pool, 'withheld');

/** Takes what is there, up to `points`. Borrowed points go first, as they would fade anyway. */
export function drain(sorcerer: Sorcerer, pool: Pool, points: number): Sorcerer {
  const taken = Math.min(points, left(sorcerer, pool) - pool.least);
  if (taken <= 0) return sorcerer;
  let owed = taken;
  const effects = sorcerer.play.effects.map((effect) => {
    if (effect.lent?.pool !== pool.id) return effect;
    const spent = Math.min(owed, effect.lent.points);
    owed -= spent;
    return { ...effect, lent: { pool: pool.id, points: effect.lent.points - spent } };
  });
  return setLeft(withPlay(sorcerer, { effects }), pool, left(sorcerer, pool) - taken);
}

export function fill(sorcerer: Sorcerer, pool: Pool, points: number): Sorcerer {
  const gained = Math.min(points, brim(sorcerer, pool) - left(sorcerer, pool));
  return gained > 0 ? setLeft(sorcerer, pool, left(sorcerer, pool) + gained) : sorcerer;
}

/** Refills over a stretch of time in which no effect begins or ends. */
export function refill(sorcerer: Sorcerer, pool: Pool, seconds: number, resting: boolean): Sorcerer {
  const rate = pool.refill;
  const { lost, carry } = stateOf(sorcerer, pool.id);
  const room = missing(sorcerer, pool);
  if (!rate || room <= 0) return sorcerer;
  const points = resting ? rate.resting : rate.active;
  // A refill that comes all at once needs its rest unbroken.
  if (rate.resting === 'all' && !resting) return withState(sorcerer, pool.id, { carry: 0 });
  const progress = carry + seconds * (points === 'all' ? 1 : points);
  const earned = Math.floor(progress / rate.seconds);
  const gained = points === 'all' && earned ? room : Math.min(room, earned);
  return withState(sorcerer, pool.id, { lost: lost - gained, carry: gained === room ? 0 : progress % rate.seconds });
}
