export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Whether two pieces of plain data are the same once stored, where a key that is undefined counts as missing. */
export const equal = (a: unknown, b: unknown): boolean =>
  a === b || (isObject(a) && isObject(b) && Object.keys({ ...a, ...b }).every((key) => equal(a[key], b[key])));
