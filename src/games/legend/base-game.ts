import { HOUR } from '../../engine/time.ts';
import type { BaseGame } from '../d100/base-game.ts';
import { timeToCast } from '../runequest/strike-rank.ts';
import { hitPoints } from './hit-points.ts';
import { strikeRank } from './strike-rank.ts';
import { legendLevel } from './success.ts';

export const legend: BaseGame = {
  leads: false,
  round: 5,
  judge: legendLevel,
  resistsWith: 'POW',
  hitPoints,
  magicPoints: () => ({
    refill: { active: 1, resting: 4, seconds: 2 * HOUR },
    warning: (points) => (points > 0 ? undefined : 'No casting at 0'),
  }),
  pools: (sorcerer) => [strikeRank(sorcerer)],
  staves: true,
  timeToCast,
};
