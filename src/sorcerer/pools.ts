import { put, total } from '../engine/lists.ts';
import type { Sorcerer } from './sorcerer.ts';
import { withPlay } from './sorcerer.ts';

/** A pool's rules, worked out from the sheet. */
export interface Pool {
  id: string;
  name: string;
  unit: string;
  most: number;
  least: number;
  /** Kept outside the sorcerer. */
  stored?: boolean;
  /** Points that are spent only when the player says so, as a staff withers without its last. */
  reserve?: number;
  /** It starts afresh under this name, and can be set above its usual size until then. */
  reset?: string;
  /** The points that return over `seconds` of action, and of rest. */
  refill?: { active: number; resting: number | 'all'; seconds: number };
  /** What running this low means. */
  warning?: (left: number) => string | undefined;
}

/** The floor of a pool that the rules let fall without limit. */
export const BOTTOMLESS = -9999;

/** Kept as points lost, so that a pool which nobody has touched is full. */
export interface PoolState {
  id: string;
  lost: number;
  /** Progress toward the next point, in point-seconds. */
  carry: number;
}

const stateOf = (sorcerer: Sorcerer, id: string): PoolState =>
  sorcerer.play.pools.find((state) => state.id === id) ?? { id, lost: 0, carry: 0 };

function withState<S extends Sorcerer>(sorcerer: S, id: string, changes: Partial<PoolState>): S {
  const state = { ...stateOf(sorcerer, id), ...changes };
  return withPlay(sorcerer, { pools: put(sorcerer.play.pools, state, (other) => other.id === id) });
}

export const left = (sorcerer: Sorcerer, pool: Pool): number =>
  Math.max(pool.least, pool.most - stateOf(sorcerer, pool.id).lost);

export const spendable = (sorcerer: Sorcerer, pool: Pool): number =>
  Math.max(0, left(sorcerer, pool) - (pool.reserve ?? 0));

export const setLeft = <S extends Sorcerer>(sorcerer: S, pool: Pool, points: number): S =>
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
export function drain<S extends Sorcerer>(sorcerer: S, pool: Pool, points: number): S {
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

export function fill<S extends Sorcerer>(sorcerer: S, pool: Pool, points: number): S {
  const gained = Math.min(points, brim(sorcerer, pool) - left(sorcerer, pool));
  return gained > 0 ? setLeft(sorcerer, pool, left(sorcerer, pool) + gained) : sorcerer;
}

/** Refills over a stretch of time in which no effect begins or ends. */
export function refill<S extends Sorcerer>(sorcerer: S, pool: Pool, seconds: number, resting: boolean): S {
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
