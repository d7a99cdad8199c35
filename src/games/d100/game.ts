import { say } from '../../engine/action.ts';
import { DAY, HOUR, WEEK } from '../../engine/time.ts';
import type { Figure, Game } from '../../sorcerer/game.ts';
import { practised } from '../../sorcerer/sorcerer.ts';
import { hitPoints } from '../../sorcerer/wounds.ts';
import { LEGEND_ROUND, strikeRank } from '../legend/strike-rank.ts';
import { ROUND } from '../runequest/strike-rank.ts';
import { bodyOf, magicBonus, withBody } from './body.ts';
import { DAYS, fullDate, SEASON, SEASONS, shortDate, WEEKS, YEAR } from './calendar.ts';
import { fatigue, magicPoints, stores } from './pools.ts';

export const runequest: Game = {
  // Where RuneQuest and Legend traditions share a sorcerer, the round is RuneQuest's.
  round: (sorcerer) => (bodyOf(sorcerer).legend && practised(sorcerer).length === 1 ? LEGEND_ROUND : ROUND),
  firstDay: 1621 * YEAR + 8 * HOUR,
  dateParts: [
    { name: 'Year', seconds: YEAR, first: 0 },
    { name: 'Season', seconds: SEASON, names: SEASONS },
    { name: 'Week', seconds: WEEK, names: WEEKS },
    { name: 'Day', seconds: DAY, names: DAYS },
  ],
  season: SEASON,
  year: YEAR,
  *aged(sorcerer, from) {
    const { age, birthday } = bodyOf(sorcerer);
    const years = (clock: number): number => Math.floor((clock - (birthday - 1) * DAY) / YEAR);
    const older = years(sorcerer.play.clock) - years(from);
    if (age === null || !older) return sorcerer;
    yield say(`You turn ${age + older}.`, 'good');
    return withBody(sorcerer, { age: age + older });
  },
  shortDate,
  fullDate,
  pools: (sorcerer) =>
    [
      magicPoints(sorcerer),
      fatigue(sorcerer),
      strikeRank(sorcerer) ?? [],
      hitPoints(sorcerer) ?? [],
      stores(sorcerer),
    ].flat(),
  figures(sorcerer) {
    const body = bodyOf(sorcerer);
    return [
      ...Object.entries(body.stats),
      ['ENC', body.enc],
      ['Age', body.age ?? 'not tracked'],
      ['Species maximum POW', body.speciesMaxPow],
      ['Magic bonus', magicBonus(body).total],
      ['Full hit points', body.hitPoints ?? 'on paper'],
      ...body.stores.map(({ name, most }): Figure => [`Size of ${name}`, most]),
    ];
  },
};
