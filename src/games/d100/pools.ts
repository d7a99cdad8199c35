import type { Option, Procedure } from '../../engine/action.ts';
import { say } from '../../engine/action.ts';
import type { LinkReader } from '../../engine/link.ts';
import { total } from '../../engine/lists.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Term } from '../../engine/sum.ts';
import { term } from '../../engine/sum.ts';
import { DAY, HOUR, MINUTE } from '../../engine/time.ts';
import { figure, listed } from '../../engine/words.ts';
import type { Pool } from '../../sorcerer/descriptions.ts';
import { onAllRolls } from '../../sorcerer/effects.ts';
import { findNamed } from '../../sorcerer/ids.ts';
import { BOTTOMLESS, brim, drain, left, setLeft, spendable } from '../../sorcerer/pools.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import type { Stat } from './body.ts';
import { bodyOf, playsByLegend, statNow, withBody } from './body.ts';

const daily = (points: number): Pool['refill'] => ({ active: points, resting: points, seconds: DAY });

export function magicPoints(sorcerer: Sorcerer): Pool {
  const { POW } = bodyOf(sorcerer).stats;
  const legend = playsByLegend(sorcerer);
  return {
    id: 'mp',
    name: 'Magic points',
    unit: 'MP',
    most: POW,
    least: 0,
    faints: !legend,
    refill: legend ? { active: 1, resting: 4, seconds: 2 * HOUR } : daily(POW),
    warning: (points) => (points > 0 ? undefined : legend ? 'No casting at 0' : 'Unconscious at 0 MP'),
  };
}

export const collapsesAt = (sorcerer: Sorcerer): number => -statNow(sorcerer, 'STR') - statNow(sorcerer, 'CON');

export function fatigue(sorcerer: Sorcerer): Pool {
  const bottom = collapsesAt(sorcerer);
  return {
    id: 'fatigue',
    name: 'Fatigue',
    unit: 'FP',
    most: -bottom - bodyOf(sorcerer).enc,
    least: BOTTOMLESS,
    refill: { active: 0, resting: 'all', seconds: 10 * MINUTE },
    warning: (points) => (points < 0 ? `${points > bottom ? '' : 'Collapsed, and '}−${-points}% on rolls` : undefined),
    helpless: (points) =>
      points > bottom || points >= 0 ? undefined : `At ${figure(points)} fatigue you have collapsed, and must rest.`,
  };
}

export function stores(sorcerer: Sorcerer): Pool[] {
  return bodyOf(sorcerer).stores.map(({ id, name, most, living, staff }) => {
    const pool = { id, name, unit: 'MP', most, least: 0, stored: true };
    if (!staff) return { ...pool, refill: living ? daily(most) : undefined };
    const refill = left(sorcerer, pool) > 0 ? { active: 1, resting: 1, seconds: 2 * HOUR } : undefined;
    return { ...pool, reserve: 1, refill, warning: (points) => (points > 0 ? undefined : 'Withered and dead') };
  });
}

export const atHand = (sorcerer: Sorcerer): number => total(purse(sorcerer).map((pool) => spendable(sorcerer, pool)));

/** How a draft shows where its points come from. */
export interface Paying {
  shares: string;
  /** In their usual order. */
  pools: Option[];
}

/** Nothing for a sorcerer with only their own points. */
export function paying(sorcerer: Sorcerer, paid: Share[]): Paying | undefined {
  const pools = purse(sorcerer).map((pool) => ({
    id: pool.id,
    label: `${pool.stored ? pool.name : 'My own'} (${left(sorcerer, pool)})`,
  }));
  return pools.length > 1 ? { pools, shares: sharesText(paid) || 'nothing' } : undefined;
}

/** Said before a cast that would take the last of the sorcerer's own points. */
export function faintingWarnings(sorcerer: Sorcerer, first: string | undefined, cost: number): string[] {
  const own = shares(sorcerer, purse(sorcerer, first), cost).find(({ pool }) => !pool.stored);
  return own && own.points === left(sorcerer, own.pool) ? ['This takes you to 0 MP: you will fall unconscious.'] : [];
}

export const unconscious = (sorcerer: Sorcerer): Refusal[] =>
  left(sorcerer, magicPoints(sorcerer)) > 0
    ? []
    : [{ why: 'At 0 magic points you are unconscious. Rest, or adjust the pool.' }];

/** What falls on every success roll of the sorcerer's own: fatigue, kept modifiers and effects. */
export const ownModifiers = (sorcerer: Sorcerer): Term[] => [
  term('fatigue', Math.min(0, left(sorcerer, fatigue(sorcerer)))),
  ...onAllRolls(sorcerer),
];

/** `sparesLast`: its last point is spent only when the pools after it cannot pay. */
type Payer = Pool & { sparesLast?: boolean };

/** The pools that pay for a spell, in turn: the one picked, and then the rest in the player's order. */
export function purse(sorcerer: Sorcerer, first?: string): Payer[] {
  const own = magicPoints(sorcerer);
  const { spending = [own.id] } = bodyOf(sorcerer);
  const place = ({ id }: Pool): number => (id === first ? -2 : spending.indexOf(id));
  return [...stores(sorcerer), { ...own, sparesLast: first !== own.id }].sort((a, b) => place(a) - place(b));
}

export interface Share {
  pool: Pool;
  points: number;
}

/** What each pool would give toward `cost`. Pools stop at 0, so the shares may fall short. */
export function shares(sorcerer: Sorcerer, pools: Payer[], cost: number): Share[] {
  let owed = cost;
  return pools.flatMap((pool, n) => {
    const held = spendable(sorcerer, pool);
    const after = total(pools.slice(n + 1).map((later) => spendable(sorcerer, later)));
    const spared = pool.sparesLast && !pool.reserve && owed < held + after ? 1 : 0;
    const points = Math.max(0, Math.min(owed, held - spared));
    owed -= points;
    return points > 0 ? [{ pool, points }] : [];
  });
}

export const sharesText = (paid: Share[]): string =>
  listed(paid.map(({ pool, points }) => (pool.id === 'mp' ? `${points} of your own` : `${points} from ${pool.name}`)));

export function* payShares(sorcerer: Sorcerer, paid: Share[], cost: number): Procedure<Sorcerer> {
  const next = paid.reduce((payer, { pool, points }) => drain(payer, pool, points), sorcerer);
  const short = paid.reduce((owed, { points }) => owed - points, cost);
  if (short) yield say(`It costs ${cost} MP, but you can pay only ${cost - short}.`);
  else yield say(`It costs ${cost} MP${paid.some(({ pool }) => pool.stored) ? `: ${sharesText(paid)}` : ''}.`);
  return next;
}

export function* pay(sorcerer: Sorcerer, pools: Pool[], cost: number): Procedure<Sorcerer> {
  const next = yield* payShares(sorcerer, shares(sorcerer, pools, cost), cost);
  if (left(next, magicPoints(next)) === 0 && left(sorcerer, magicPoints(sorcerer)) > 0)
    yield say('With no magic points left, you fall unconscious.', 'bad');
  return next;
}

/** A correction to the sheet, after which as many points are spent as before. */
export const withStat = (sorcerer: Sorcerer, stat: Stat, value: number): Sorcerer =>
  withBody(sorcerer, { stats: { ...bodyOf(sorcerer).stats, [stat]: value } });

/** A change in play. Lowering POW clamps magic points, and raising it grants none. */
export function* changeStat(sorcerer: Sorcerer, stat: Stat, by: number): Procedure<Sorcerer> {
  const was = bodyOf(sorcerer).stats[stat];
  const changed = withStat(sorcerer, stat, Math.max(0, was + by));
  const pool = magicPoints(changed);
  const next =
    stat === 'POW'
      ? setLeft(changed, pool, Math.min(left(sorcerer, magicPoints(sorcerer)), brim(changed, pool)))
      : changed;
  yield say(`Your ${stat} goes from ${was} to ${bodyOf(next).stats[stat]}.`, by < 0 ? 'bad' : 'good');
  return next;
}

/** The pool that a draft's link says to spend first. */
export function payFirstIn(sorcerer: Sorcerer, link: LinkReader): string | undefined {
  const given = link.reference('pay');
  const pool = findNamed(purse(sorcerer), given);
  if (given && !pool)
    link.faults.push({
      why: 'This pays from a store that is not on your sheet.',
      mend: { label: 'Pay as usual', patch: { pay: null } },
    });
  return pool?.id;
}
