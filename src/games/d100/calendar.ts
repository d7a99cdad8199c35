import { DAY, next, timeOfDay, WEEK } from '../../engine/time.ts';

export const DAYS = ['Freezeday', 'Waterday', 'Clayday', 'Windsday', 'Fireday', 'Wildday', 'Godday'] as const;
export const WEEKS = ['Disorder', 'Harmony', 'Death', 'Fertility', 'Stasis', 'Movement', 'Illusion', 'Truth'] as const;
export const SEASONS = ['Sea', 'Fire', 'Earth', 'Dark', 'Storm', 'Sacred Time'] as const;

export const SEASON = 8 * WEEK;
const SACRED_TIME = 5 * SEASON;
export const YEAR = SACRED_TIME + 2 * WEEK;

export const dayName = (clock: number): string => DAYS[Math.floor(clock / DAY) % 7] ?? '';

export function fullDate(clock: number): string {
  const inYear = clock % YEAR;
  const week = Math.floor((inYear % SEASON) / WEEK);
  const when =
    inYear >= SACRED_TIME
      ? `week ${week + 1} of Sacred Time`
      : `${WEEKS[week]} week, ${SEASONS[Math.floor(inYear / SEASON)]} season`;
  return `${dayName(clock)} ${timeOfDay(clock)}, ${when}, ${Math.floor(clock / YEAR)}`;
}

export const nextGodday = (clock: number): number => next(clock, WEEK, 6 * DAY);

export const nextTruthWeek = (clock: number): number =>
  Math.min(...[0, 1, 2, 3, 4].map((season) => next(clock, YEAR, season * SEASON + 7 * WEEK)));

export const nextSacredTime = (clock: number): number => next(clock, YEAR, SACRED_TIME);
