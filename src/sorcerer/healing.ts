import type { Procedure } from '../engine/action.ts';
import { choose, highlight, say } from '../engine/action.ts';
import { figure } from '../engine/words.ts';
import type { Pool } from './descriptions.ts';
import { fill, left, missing, tracksWounds } from './pools.ts';
import type { Sorcerer } from './sorcerer.ts';
import { locationsOf, totalHitPoints } from './wounds.ts';
/** Puts points back on a location, and as many on the total. With no location, they go on the total alone. */
export function mend(sorcerer: Sorcerer, points: number, where?: Pool): [Sorcerer, number] {
  const whole = totalHitPoints(sorcerer);
  const measure = where ?? whole;
  const gained = measure ? Math.max(0, Math.min(points, missing(sorcerer, measure))) : 0;
  return [[where, whole].reduce((now, pool) => (pool ? fill(now, pool, gained) : now), sorcerer), gained];
}

/** Those that are hurt, and can be healed. */
const hurtLocations = (sorcerer: Sorcerer): Pool[] =>
  locationsOf(sorcerer).filter(
    (pool) =>
      missing(sorcerer, pool) > 0 && !sorcerer.play.effects.some(({ stopsHealing }) => stopsHealing === pool.id),
  );

/** Asked only when there is a choice. */
export function* whereToHeal(key: string, sorcerer: Sorcerer): Procedure<Pool | undefined> {
  const hurt = hurtLocations(sorcerer);
  const whole = totalHitPoints(sorcerer);
  const pools = [...hurt, ...(whole && hurt.length ? [whole] : [])];
  if (pools.length < 2) return hurt[0];
  const options = pools.map((pool) => ({
    id: pool.id,
    label: `${pool.location ? pool.name : 'Total only'}, ${figure(left(sorcerer, pool))} of ${pool.most}`,
  }));
  const id = yield* choose(`${key}:where`, 'Heal where?', options);
  return hurt.find((pool) => pool.id === id);
}

export function* heal(sorcerer: Sorcerer, points: number, where?: Pool): Procedure<Sorcerer> {
  const [healed, gained] = mend(sorcerer, points, where);
  const place = where ? ` in the ${where.name.toLowerCase()}` : '';
  if (!tracksWounds(sorcerer)) yield say(`You heal up to ${points}: mark it on your paper sheet.`, 'good');
  else yield gained ? say(`You heal ${gained}${place}.`, 'good') : say(`You have nothing to heal${place}.`);
  yield highlight(`heals ${tracksWounds(sorcerer) ? gained : points}${where ? `, ${where.name.toLowerCase()}` : ''}`);
  return healed;
}
