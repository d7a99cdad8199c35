import * as v from 'valibot';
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

export const Name: Schema<string> = v.pipe(text(80), v.minLength(1, 'cannot be blank'));
export const Id: Schema<string> = v.pipe(text(200), v.minLength(1, 'cannot be blank'));
export const ShortText = text(200);
export const LongText = text(2000);
export const Flag = v.optional(v.boolean());
export const Count = whole(0, Number.MAX_SAFE_INTEGER);
export const Points = whole(0, 999);
export const Percent = whole(0, 9999);
/** On the game's clock or the phone's, either of which may lie before its own zero. */
export const Moment = whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** Data that the app will not take, with the cause in words for the player. */
export class Unreadable extends Error {}

export function read<T>(schema: Schema<T>, raw: unknown, what: string): T {
  const result = v.safeParse(schema, raw, { abortEarly: true, message: 'is missing or of the wrong kind' });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `no. ${key + 1}` : key)).join(' › ');
  throw new Unreadable(`${what}: ${place || 'it'} ${issue.message}.`);
}
