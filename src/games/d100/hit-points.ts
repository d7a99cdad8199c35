import { capital } from '../../engine/words.ts';
import { BOTTOMLESS, TOTAL, tracksWounds } from '../../sorcerer/body/pools.ts';
import type { Pool } from '../../sorcerer/model/descriptions.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import type { Named } from '../../sorcerer/model/state.ts';
import { baseGameOf } from './base-game.ts';
import { bodyOf, statNow } from './body.ts';

export type Part = 'leg' | 'abdomen' | 'chest' | 'arm' | 'head';

export const LOCATIONS: readonly (Named & { part: Part })[] = [
  { id: 'head', name: 'head', part: 'head' },
  { id: 'chest', name: 'chest', part: 'chest' },
  { id: 'abdomen', name: 'abdomen', part: 'abdomen' },
  { id: 'right-arm', name: 'right arm', part: 'arm' },
  { id: 'left-arm', name: 'left arm', part: 'arm' },
  { id: 'right-leg', name: 'right leg', part: 'leg' },
  { id: 'left-leg', name: 'left leg', part: 'leg' },
];

export const workedHitPoints = ({ CON, SIZ }: Record<'CON' | 'SIZ', number>): number => Math.ceil((CON + SIZ) / 2);

/** A typed total rises and falls with an effect as a worked one would. */
export function totalPool(sorcerer: Sorcerer): Pool {
  const { hitPoints: kept, stats } = bodyOf(sorcerer);
  const now = workedHitPoints({ CON: statNow(sorcerer, 'CON'), SIZ: statNow(sorcerer, 'SIZ') });
  const most = Math.max(0, now + (typeof kept === 'number' ? kept - workedHitPoints(stats) : 0));
  return { id: TOTAL, name: 'Hit points', unit: 'HP', most, least: BOTTOMLESS };
}

export const locationPools = (rulesOf: (part: Part) => Pick<Pool, 'most' | 'warning' | 'helpless'>): Pool[] =>
  LOCATIONS.map(({ id, name, part }) => ({
    id,
    name: capital(name),
    unit: 'HP',
    least: BOTTOMLESS,
    location: true,
    ...rulesOf(part),
  }));

export const hitPoints = (sorcerer: Sorcerer): Pool[] =>
  tracksWounds(sorcerer) ? baseGameOf(sorcerer).hitPoints(sorcerer) : [];
