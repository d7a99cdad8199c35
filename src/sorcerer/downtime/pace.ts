import { DAY, lengthOfTime, MINUTE, WEEK } from '../../engine/time.ts';
import type { Pace } from '../state.ts';

export const HOURS_A_WEEK = 50;

/** A week of study is 50 hours. `share` is for part-time work. */
export const studyPace = (share = 1): Pace => ({
  day: Math.round(7 * 60 * share),
  week: Math.round(HOURS_A_WEEK * 60 * share),
});

/** How far the clock moves while so many minutes of work are done. */
export function clockFor(minutes: number, { day, week }: Pace): number {
  const rest = minutes % week;
  return Math.floor(minutes / week) * WEEK + Math.min(WEEK, Math.floor(rest / day) * DAY + (rest % day) * MINUTE);
}

export const hoursText = (minutes: number): string => `${Number((minutes / 60).toFixed(1))} h`;

export const workText = (hours: number, pace = studyPace()): string =>
  `${hoursText(hours * 60)} of work, which is ${lengthOfTime(clockFor(Math.ceil(hours * 60), pace), 3)}`;
