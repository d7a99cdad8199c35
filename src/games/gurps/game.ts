import { DAY, HOUR, timeOfDay } from '../../engine/time.ts';
import type { Figure, Game } from '../../sorcerer/game.ts';
import { hitPoints } from '../../sorcerer/wounds.ts';
import { bodyOf, runeLoreOf } from './body.ts';
import { fatigue } from './fatigue.ts';

const date = (clock: number): string => `Day ${Math.floor(clock / DAY) + 1} · ${timeOfDay(clock)}`;

export const gurps: Game = {
  round: () => 1,
  firstDay: 8 * HOUR,
  season: 91 * DAY,
  year: 365 * DAY,
  dateParts: [{ name: 'Day', seconds: DAY, first: 1 }],
  shortDate: date,
  fullDate: date,
  pools: (sorcerer) => [fatigue(sorcerer), hitPoints(sorcerer) ?? []].flat(),
  figures(sorcerer) {
    const body = bodyOf(sorcerer);
    return [
      ...Object.entries(body.stats),
      ['Full FP', fatigue(sorcerer).most],
      ['Full hit points', body.hitPoints ?? 'on paper'],
      ['Unspent points', body.points],
      ['Rune Lore', runeLoreOf(sorcerer) ?? 'none'],
      ['Language of Magick', body.language],
      ...body.spells.map(({ name, level }): Figure => [name, level]),
    ];
  },
};
