import type { Procedure } from '../../engine/action.ts';
import { head, refuse, say } from '../../engine/action.ts';
import { span, total } from '../../engine/lists.ts';
import { DAY, HOUR, lengthOfTime, MINUTE, nextSunriseOrSunset, WEEK } from '../../engine/time.ts';
import { passTime } from '../clock.ts';
import type { DatePart } from '../game.ts';
import { gameOf } from '../game.ts';
import type { Sorcerer } from '../sorcerer.ts';
import { withPlay } from '../sorcerer.ts';

const STEPS = {
  'A round': (sorcerer) => gameOf(sorcerer.sheet.body).round(sorcerer),
  'A minute': () => MINUTE,
  'Ten minutes': () => 10 * MINUTE,
  'An hour': () => HOUR,
  'To sunrise or sunset': ({ play }) => nextSunriseOrSunset(play.clock) - play.clock,
  'A day': () => DAY,
  'A week': () => WEEK,
  'A season': ({ sheet }) => gameOf(sheet.body).season,
  'A year': ({ sheet }) => gameOf(sheet.body).year,
} satisfies Record<string, (sorcerer: Sorcerer) => number>;

export type TimeStep = keyof typeof STEPS;

const MOST_YEARS = 100;

export function* wait(
  sorcerer: Sorcerer,
  { step, times = 1, resting }: { step: TimeStep; times?: number; resting: boolean },
): Procedure<Sorcerer> {
  const seconds = STEPS[step](sorcerer) * times;
  if (!(Number.isInteger(times) && seconds > 0 && seconds <= MOST_YEARS * STEPS['A year'](sorcerer)))
    return yield* refuse(`The clock moves forward, by at most ${MOST_YEARS} years in a step.`);
  yield head({ title: `Time passes: ${lengthOfTime(seconds)}${resting ? ', resting' : ''}` });
  return yield* passTime(sorcerer, seconds, resting, true);
}

const twoDigits = (count: number): string[] => span(0, count - 1).map((n) => `${n}`.padStart(2, '0'));

const partsOf = ({ sheet }: Sorcerer): DatePart[] => [
  ...gameOf(sheet.body).dateParts,
  { name: 'Hour', seconds: HOUR, names: twoDigits(24) },
  { name: 'Minute', seconds: MINUTE, names: twoDigits(60) },
];

function valuesAt(clock: number, parts: DatePart[]): number[] {
  let rest = clock;
  return parts.map(({ seconds, first = 0 }) => {
    const value = Math.floor(rest / seconds) + first;
    rest %= seconds;
    return value;
  });
}

/** Only relabels the present: whatever is running has as long left as before. */
export function* setDate(sorcerer: Sorcerer, { values }: { values: number[] }): Procedure<Sorcerer> {
  const parts = partsOf(sorcerer);
  const clock = total(parts.map(({ seconds, first = 0 }, n) => seconds * ((values[n] ?? first) - first)));
  if (clock < 0 || `${valuesAt(clock, parts)}` !== `${values}`) return yield* refuse('The calendar has no such date.');
  yield head({ title: 'Set the date' });
  yield say(`It was ${gameOf(sorcerer.sheet.body).fullDate(sorcerer.play.clock)}.`);
  const shift = clock - sorcerer.play.clock;
  const effects = sorcerer.play.effects.map((effect) => ({
    ...effect,
    since: effect.since + shift,
    until: effect.until === null ? null : effect.until + shift,
  }));
  const projects = sorcerer.projects.map((project) => ({ ...project, touched: project.touched + shift }));
  return { ...withPlay(sorcerer, { clock, effects }), projects };
}

export interface ClockView {
  date: string;
  steps: TimeStep[];
  parts: DatePart[];
  values: number[];
}

export function clock(sorcerer: Sorcerer | null): ClockView | null {
  if (!sorcerer) return null;
  const parts = partsOf(sorcerer);
  const date = gameOf(sorcerer.sheet.body).fullDate(sorcerer.play.clock);
  return { date, steps: Object.keys(STEPS) as TimeStep[], parts, values: valuesAt(sorcerer.play.clock, parts) };
}
