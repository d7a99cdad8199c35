import { type Procedure, roll, say } from '../../engine/action.ts';
import { d } from '../../engine/dice.ts';
import { numberText } from '../../engine/words.ts';
import { drain, fill, left, missing, TOTAL, tracksWounds } from '../../sorcerer/body/pools.ts';
import { markWound, totalHitPoints } from '../../sorcerer/body/wounds.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { ruling } from '../../sorcerer/model/switch.ts';
import { FIGHT_FATIGUE } from '../runequest/switches.ts';
import { onlyLegend } from './body.ts';
import { hitLocation } from './hit-location.ts';
import { hitPoints, LOCATIONS } from './hit-points.ts';
import { collapsesAt, fatigue } from './pools.ts';
import { ownRoll } from './rolls.ts';
import { passes } from './success.ts';
// What wounds and rounds do to a sorcerer.

export function* takeWound(key: string, sorcerer: Sorcerer, damage: number, where?: string): Procedure<Sorcerer> {
  // With no total to take it from, damage must land somewhere.
  const lands = !where && tracksWounds(sorcerer) && !totalHitPoints(sorcerer);
  const place = lands ? yield* hitLocation(`${key}:location`) : LOCATIONS.find(({ id }) => id === where);
  const now = yield* markWound(sorcerer, damage, place);
  for (const pool of hitPoints(now)
    .filter(({ id }) => id === place?.id || id === TOTAL)
    .reverse()) {
    const points = left(now, pool);
    const meaning = pool.warning?.(points);
    if (meaning) yield say(`${pool.name} at ${numberText(points)}: ${meaning}.`, 'bad');
  }
  return now;
}

export const keepsSpell = (key: string, sorcerer: Sorcerer): Procedure<boolean> =>
  passes(key, 'Hold the spell', ownRoll(sorcerer, 'INT', 3));

/** A round of fighting takes a point of fatigue, and a round of rest returns 1d3 − 1. Legend has no such rule. */
export function* afterRounds(sorcerer: Sorcerer, rounds: number, resting: boolean): Procedure<Sorcerer> {
  if (onlyLegend(sorcerer) || ruling(sorcerer, FIGHT_FATIGUE) === 'off') return sorcerer;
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
