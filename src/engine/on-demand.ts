/** Code that is downloaded when it is first needed. */
export interface OnDemand<T> {
  load(): Promise<T>;
  loaded?: T;
}

export function onDemand<T>(fetch: () => Promise<T>): OnDemand<T> {
  const code: OnDemand<T> = { load: async () => (code.loaded ??= await fetch()) };
  return code;
}

export class NotLoaded extends Error {
  constructor(readonly missing: OnDemand<unknown>[]) {
    super('Some rules are not loaded yet.');
  }
}

/** For work that runs inside `withLoading`. */
export function allLoaded<T>(wanted: OnDemand<T>[]): T[] {
  const missing = wanted.filter((code) => code.loaded === undefined);
  if (missing.length) throw new NotLoaded(missing);
  return wanted.map((code) => code.loaded as T);
}

export const loaded = <T>(code: OnDemand<T>): T => allLoaded([code])[0] as T;

/** A transaction cannot wait for a download, so work that meets missing code is dropped, and run again with it. */
export async function withLoading<T>(work: () => T | Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await Promise.all(error.missing.map((code) => code.load()));
    }
  }
}
