import { MINUTE } from '../../engine/time.ts';
import type { Pool } from '../../sorcerer/descriptions.ts';
import { changeTo } from '../../sorcerer/effects.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { bodyOf, editionOf } from './body.ts';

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
