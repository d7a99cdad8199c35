import type { Procedure } from '../../engine/action.ts';
import { plus, type Sum } from '../../engine/sum.ts';
import type { Timing } from '../../sorcerer/casting/landing.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { dexStrikeRank, endOfRanks } from '../runequest/strike-rank.ts';
import { type Stat, statNow } from './body.ts';
import { ownModifiers } from './pools.ts';
import { passes, resistance, times } from './success.ts';

// The base game's rolls that come after a spell.

export const ownRoll = (sorcerer: Sorcerer, stat: Stat, by: number): Sum =>
  plus(times(stat, statNow(sorcerer, stat), by), ...ownModifiers(sorcerer));

export const dexRank = (sorcerer: Sorcerer): number => dexStrikeRank(statNow(sorcerer, 'DEX'));

/** A cast that takes so many strike ranks, after any whole `rounds` of preparing. */
export function takingRanks(ranks: number, rounds = 0): Timing {
  const { later, rank } = endOfRanks(ranks);
  return { rounds: rounds + later, rank };
}

/** Poison and a salamander's flames do their full damage if they overcome what opposes them, or else half. */
export function* fullOrHalf(
  key: string,
  what: string,
  damage: number,
  passive: string,
  against: number,
): Procedure<number> {
  const full = yield* passes(
    key,
    `${what} against ${passive}`,
    resistance(what.toLowerCase(), damage, passive, against),
  );
  return full ? damage : Math.ceil(damage / 2);
}
