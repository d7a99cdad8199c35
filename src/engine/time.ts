import { counted } from './words.ts';

// Game time is in seconds.
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** The first moment after `now` that lies `offset` into a repeating `period`. */
export const next = (now: number, period: number, offset: number): number =>
  (Math.floor((now - offset) / period) + 1) * period + offset;

export const nextSunriseOrSunset = (now: number): number => next(now, 12 * HOUR, 6 * HOUR);

export function timeOfDay(now: number): string {
  const two = (n: number): string => `${Math.floor(n)}`.padStart(2, '0');
  return `${two((now % DAY) / HOUR)}:${two((now % HOUR) / MINUTE)}`;
}

const UNITS: [number, (n: number) => string][] = [
  [WEEK, (n) => counted(n, 'week')],
  [DAY, (n) => counted(n, 'day')],
  [HOUR, (n) => `${n} h`],
  [MINUTE, (n) => `${n} min`],
  [1, (n) => `${n} s`],
];

/** A length of time in its largest units: "1 h 40 min". */
export function lengthOfTime(seconds: number, units = 2): string {
  const parts: string[] = [];
  let rest = seconds;
  for (const [size, name] of UNITS) {
    if (rest >= size) parts.push(name(Math.floor(rest / size)));
    rest %= size;
  }
  return parts.slice(0, units).join(' ') || 'no time';
}
