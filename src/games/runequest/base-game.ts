import type { BaseGame } from '../d100/base-game.ts';
import { workedHitPoints } from '../d100/hit-points.ts';
import { daily } from '../d100/pools.ts';
import { levelOf } from '../d100/success.ts';
import { afterRounds } from './fatigue.ts';
import { hitPoints } from './hit-points.ts';
import { dexStrikeRank, ROUND, timeToCast } from './strike-rank.ts';

export const runeQuest: BaseGame = {
  leads: true,
  round: ROUND,
  judge: levelOf,
  resistsWith: 'MP',
  hitPoints,
  workedHitPoints,
  magicPoints: (POW) => ({
    faints: true,
    refill: daily(POW),
    warning: (points) => (points > 0 ? undefined : 'Unconscious at 0 MP'),
  }),
  timeToCast,
  afterRounds,
  workedOut: ({ DEX }) => `DEX SR ${dexStrikeRank(DEX)}`,
};
