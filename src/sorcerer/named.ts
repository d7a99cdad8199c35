import type { Procedure } from '../engine/action.ts';
import { head, refuse } from '../engine/action.ts';
import { put } from '../engine/lists.ts';

/** A change to a list whose items go by their names. `was` is blank for a new one, and no `next` removes it. */
export interface Edit<T> {
  was: string;
  next?: T;
}

export const sameName = (a: string, b = ''): boolean => a.toLowerCase() === b.toLowerCase();

export function* editNamed<T extends { name: string }>(list: readonly T[], { was, next }: Edit<T>): Procedure<T[]> {
  const name = next?.name.trim() ?? was;
  yield head({ title: `${next ? (was ? 'Edit' : 'Add') : 'Remove'} ${name}` });
  if (!next) return list.filter((item) => item.name !== was);
  if (!name) return yield* refuse('Give it a name.');
  if (list.some((item) => item.name !== was && sameName(item.name, name)))
    return yield* refuse(`There is already one called ${name}.`);
  return put(list, { ...next, name }, (item) => item.name === was);
}
