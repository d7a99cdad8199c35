export interface OnDemand<T> {
  load(): Promise<T>;
  loaded?: T;
}

export function onDemand<T>(fetch: () => Promise<T>): OnDemand<T> {
  const code: OnDemand<T> = { load: async () => (code.loaded ??= await fetch()) };
  return code;
}

export const loadAll = (wanted: (OnDemand<unknown> | undefined)[]): Promise<unknown> =>
  Promise.all(wanted.map((code) => code?.load()));

/** The rules cannot wait for a download, so whoever calls them loads their code first. */
export function loaded<T>(code: OnDemand<T>): T {
  if (code.loaded === undefined) throw new Error('Some rules were used before they were loaded.');
  return code.loaded;
}
