export const ROUND = 12;
const RANKS_A_ROUND = 10;

export function dexStrikeRank(dex: number): number {
  if (dex >= 20) return 1;
  if (dex >= 16) return 2;
  return dex >= 10 ? 3 : 4;
}

/** When something that takes so many ranks goes off: "SR 7", or "next round, SR 5". */
export function goesOff(ranks: number): string {
  const later = Math.floor((ranks - 1) / RANKS_A_ROUND);
  const rank = `SR ${ranks - later * RANKS_A_ROUND}`;
  if (later === 0) return rank;
  return later === 1 ? `next round, ${rank}` : `${later} rounds on, ${rank}`;
}
