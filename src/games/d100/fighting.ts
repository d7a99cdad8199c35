import { type Procedure, say } from '../../engine/action.ts';
import { numberText } from '../../engine/words.ts';
import { left, TOTAL, tracksWounds } from '../../sorcerer/body/pools.ts';
import { markWound, totalHitPoints } from '../../sorcerer/body/wounds.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { baseGameOf } from './base-game.ts';
import { hitLocation } from './hit-location.ts';
import { hitPoints, LOCATIONS } from './hit-points.ts';
import { ownRoll } from './rolls.ts';
import { passes } from './success.ts';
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

export function* afterRounds(sorcerer: Sorcerer, rounds: number, resting: boolean): Procedure<Sorcerer> {
  const own = baseGameOf(sorcerer).afterRounds;
  return own ? yield* own(sorcerer, rounds, resting) : sorcerer;
}
