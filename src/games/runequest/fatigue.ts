import { type Procedure, roll, say } from '../../engine/action.ts';
import { d } from '../../engine/dice.ts';
import { drain, fill, left, missing } from '../../sorcerer/body/pools.ts';
import type { Switch } from '../../sorcerer/model/descriptions.ts';
import { ruling } from '../../sorcerer/model/in-force.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { collapsesAt, fatigue } from '../d100/pools.ts';

export const FIGHT_FATIGUE: Switch<'on' | 'off'> = {
  id: 'fight-fatigue',
  name: 'A round of a fight',
  options: [
    { id: 'on', label: 'Costs 1 fatigue' },
    { id: 'off', label: 'Costs nothing' },
  ],
};

/** A round of fighting takes a point of fatigue, and a round of rest returns 1d3 − 1. */
export function* afterRounds(sorcerer: Sorcerer, rounds: number, resting: boolean): Procedure<Sorcerer> {
  if (ruling(sorcerer, FIGHT_FATIGUE) === 'off') return sorcerer;
  const pool = fatigue(sorcerer);
  if (resting) {
    if (missing(sorcerer, pool) <= 0) return sorcerer;
    const rolled = yield* roll('rest', 'Fatigue regained', d(rounds, 3), `we take off ${rounds}`, true);
    return fill(sorcerer, pool, Math.min(missing(sorcerer, pool), rolled - rounds));
  }
  // Someone who has collapsed tires no further.
  const tired = drain(sorcerer, pool, Math.min(rounds, left(sorcerer, pool) - collapsesAt(sorcerer)));
  const why = pool.helpless?.(left(tired, pool));
  if (why) yield say(why, 'bad');
  return tired;
}
