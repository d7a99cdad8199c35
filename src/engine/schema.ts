import * as v from 'valibot';
import { MOST_DICE } from './dice.ts';
import { figure } from './words.ts';

export type Schema<T> = v.GenericSchema<unknown, T>;

export function whole(least: number, most: number): Schema<number> {
  const message = `must be a whole number from ${figure(least)} to ${figure(most)}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export const text = (most: number): Schema<string> =>
  v.pipe(v.string('must be text'), v.maxLength(most, `must be at most ${most} characters`));

export const list = <T>(item: Schema<T>, most: number, least = 0): Schema<T[]> =>
  v.pipe(
    v.array(item, 'must be a list'),
    v.minLength(least, `must hold at least ${least}`),
    v.maxLength(most, `can hold at most ${most}`),
  );

export const name: Schema<string> = v.pipe(text(80), v.minLength(1, 'cannot be blank'));
export const key = text(200);
export const flag = v.optional(v.boolean());
export const count = whole(0, Number.MAX_SAFE_INTEGER);
export const points = whole(0, 999);
export const skill = whole(0, 9999);
export const dice = v.object({ count: whole(0, MOST_DICE), sides: whole(1, 999) });
export const params = v.record(v.string(), text(4000));
export const term = v.object({ label: name, value: whole(-9999, 9999) });

/** Data that the app will not take, with the cause in words for the player. */
export class Unreadable extends Error {}

export function read<T>(schema: Schema<T>, raw: unknown, what: string): T {
  const result = v.safeParse(schema, raw, { abortEarly: true, message: 'is missing or of the wrong kind' });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `no. ${key + 1}` : key)).join(' › ');
  throw new Unreadable(`${what}: ${place || 'it'} ${issue.message}.`);
}
