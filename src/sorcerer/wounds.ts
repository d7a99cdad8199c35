import type { Procedure } from '../engine/action.ts';
import { say } from '../engine/action.ts';
import type { Pool } from './descriptions.ts';
import { BOTTOMLESS, drain } from './pools.ts';
import type { Sorcerer } from './sorcerer.ts';

/** An optional pool: many players keep hit points on paper. */
export function hitPoints(sorcerer: Sorcerer): Pool | undefined {
  const most = sorcerer.sheet.body.hitPoints;
  const warning = (points: number): string | undefined => (points > 0 ? undefined : 'No hit points left');
  return most === null ? undefined : { id: 'hp', name: 'Hit points', unit: 'HP', most, least: BOTTOMLESS, warning };
}

export function* wound(sorcerer: Sorcerer, damage: number): Procedure<Sorcerer> {
  const pool = hitPoints(sorcerer);
  yield say(`You take ${damage} damage${pool ? '' : ': mark it on your paper sheet'}.`, 'bad');
  return pool ? drain(sorcerer, pool, damage) : sorcerer;
}
