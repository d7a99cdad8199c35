import { type Procedure, say } from '../../kit/action.ts';
import { type Term, term } from '../../kit/sum.ts';
import { DAY, MINUTE } from '../../kit/time.ts';
import { listed } from '../../kit/words.ts';
import { BOTTOMLESS, brim, drain, left, type Pool, setLeft } from '../../pools.ts';
import type { Sorcerer } from '../../sorcerer.ts';
import { bodyOf, type Stat, withBody } from './body.ts';

export function magicPoints(sorcerer: Sorcerer): Pool {
  const { POW } = bodyOf(sorcerer).stats;
  return {
    id: 'mp',
    name: 'Magic points',
    unit: 'MP',
    most: POW,
    least: 0,
    refill: { points: POW, seconds: DAY },
    warning: (points) => (points > 0 ? undefined : 'Unconscious at 0 MP'),
  };
}

export function fatigue(sorcerer: Sorcerer): Pool {
  const { stats, enc } = bodyOf(sorcerer);
  return {
    id: 'fatigue',
    name: 'Fatigue',
    unit: 'FP',
    most: stats.STR + stats.CON - enc,
    least: BOTTOMLESS,
    refill: { points: 'all', seconds: 10 * MINUTE, restingOnly: true },
    warning: (points) => (points < 0 ? `−${-points}% on rolls` : undefined),
  };
}

export const stores = (sorcerer: Sorcerer): Pool[] =>
  bodyOf(sorcerer).stores.map(({ id, name, most, living }) => ({
    id,
    name,
    unit: 'MP',
    most,
    least: 0,
    stored: true,
    refill: living ? { points: most, seconds: DAY } : undefined,
  }));

export const tiredness = (sorcerer: Sorcerer): Term => term('fatigue', Math.min(0, left(sorcerer, fatigue(sorcerer))));

/** The pools that pay for a spell, in turn: the one picked, then the stores, then the sorcerer's own. */
export function purse(sorcerer: Sorcerer, first?: string): Pool[] {
  const pools = [...stores(sorcerer), magicPoints(sorcerer)];
  return [...pools.filter(({ id }) => id === first), ...pools.filter(({ id }) => id !== first)];
}

/** What each pool would give toward `cost`. Pools stop at 0, so the shares may fall short. */
export function shares(sorcerer: Sorcerer, pools: Pool[], cost: number): { pool: Pool; points: number }[] {
  let owed = cost;
  return pools.flatMap((pool) => {
    const points = Math.min(owed, left(sorcerer, pool));
    owed -= points;
    return points > 0 ? [{ pool, points }] : [];
  });
}

export const sharesText = (paid: { pool: Pool; points: number }[]): string =>
  listed(paid.map(({ pool, points }) => (pool.id === 'mp' ? `${points} of your own` : `${points} from ${pool.name}`)));

export function* pay<S extends Sorcerer>(sorcerer: S, pools: Pool[], cost: number): Procedure<S> {
  const paid = shares(sorcerer, pools, cost);
  const next = paid.reduce((payer, { pool, points }) => drain(payer, pool, points), sorcerer);
  const short = paid.reduce((owed, { points }) => owed - points, cost);
  if (short) yield say(`It costs ${cost} MP, but you can pay only ${cost - short}.`);
  else yield say(`It costs ${cost} MP${paid.some(({ pool }) => pool.stored) ? `: ${sharesText(paid)}` : ''}.`);
  if (left(next, magicPoints(next)) === 0 && left(sorcerer, magicPoints(sorcerer)) > 0)
    yield say('With no magic points left, you fall unconscious.', 'bad');
  return next;
}

/** Lowering POW clamps magic points; raising it grants none. */
export function withStat<S extends Sorcerer>(sorcerer: S, stat: Stat, value: number): S {
  const next = withBody(sorcerer, { stats: { ...bodyOf(sorcerer).stats, [stat]: value } });
  if (stat !== 'POW') return next;
  const pool = magicPoints(next);
  return setLeft(next, pool, Math.min(left(sorcerer, magicPoints(sorcerer)), brim(next, pool)));
}

export function* changeStat<S extends Sorcerer>(sorcerer: S, stat: Stat, by: number): Procedure<S> {
  const was = bodyOf(sorcerer).stats[stat];
  const next = withStat(sorcerer, stat, Math.max(0, was + by));
  yield say(`Your ${stat} goes from ${was} to ${bodyOf(next).stats[stat]}.`, by < 0 ? 'bad' : 'good');
  return next;
}
