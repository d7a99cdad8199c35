import * as v from 'valibot';
import { text } from './schema.ts';

/** A link's parameters, as text that nobody has checked yet. */
export const Params = v.record(v.string(), text(4000));
export type Params = v.InferOutput<typeof Params>;

/** A change to a draft's link; null takes a parameter out. */
export type Patch = Record<string, string | null>;

export const patched = (params: Params, patch: Patch): Params =>
  Object.fromEntries(
    Object.entries({ ...params, ...patch }).filter((pair): pair is [string, string] => pair[1] !== null),
  );

export const only = (params: Params, names: readonly string[]): Params =>
  Object.fromEntries(Object.entries(params).filter(([name]) => names.includes(name)));
