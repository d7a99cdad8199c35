/** The list with `item` in the place of the one that `same` picks out, or else at the end. */
export function put<T>(list: readonly T[], item: T, same: (other: T) => boolean): T[] {
  const at = list.findIndex(same);
  return at < 0 ? [...list, item] : list.with(at, item);
}

export const unique = <T>(list: readonly T[]): T[] => [...new Set(list)];

export const total = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const span = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, n) => first + n);
