import type { Timing } from '../../sorcerer/casting/landing.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import type { BaseGame } from '../d100/base-game.ts';
import { statNow } from '../d100/body.ts';

export const ROUND = 12;
const RANKS_A_ROUND = 10;

export function dexStrikeRank(dex: number): number {
  if (dex >= 20) return 1;
  if (dex >= 16) return 2;
  return dex >= 10 ? 3 : 4;
}

/** Where so many ranks end: how many rounds from this one, and on which rank. */
export function endOfRanks(ranks: number): { later: number; rank: number } {
  const later = Math.floor((ranks - 1) / RANKS_A_ROUND);
  return { later, rank: ranks - later * RANKS_A_ROUND };
}

/** When something that takes so many ranks goes off: "SR 7", or "next round, SR 5". */
export function goesOff(ranks: number): string {
  const { later, rank } = endOfRanks(ranks);
  if (later === 0) return `SR ${rank}`;
  return later === 1 ? `next round, SR ${rank}` : `${later} rounds on, SR ${rank}`;
}

export function goesOffText(ranks: number): string {
  const { later, rank } = endOfRanks(ranks);
  return `It goes off ${['', 'next round, '][later] ?? `in ${later} rounds, `}on SR ${rank}.`;
}

export const dexRank = (sorcerer: Sorcerer): number => dexStrikeRank(statNow(sorcerer, 'DEX'));

/** A cast that takes so many strike ranks, after any whole `rounds` of preparing. */
export function takingRanks(ranks: number, rounds = 0): Timing {
  const { later, rank } = endOfRanks(ranks);
  return { rounds: rounds + later, rank };
}

export function timeToCast(sorcerer: Sorcerer, points: number): ReturnType<BaseGame['timeToCast']> {
  const ranks = dexRank(sorcerer) + points;
  return { timing: takingRanks(ranks), text: goesOff(ranks) };
}
