import { computed, signal } from '@preact/signals';
import { wrap } from 'comlink';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Api, Chapters, Status } from '../../worker/types.ts';

// The built page starts the worker on its first line; the development server does not.
const early = self as { rules?: Worker; rulesFailed?: boolean };
const worker = early.rules ?? new Worker(new URL('../../worker/main.ts', import.meta.url), { type: 'module' });

export const api = wrap<Api & { lock(): Promise<string | undefined> }>(worker);

/** Why the app cannot go on without a reload. Calls to a worker that failed to load would hang for ever. */
export const broken = signal(early.rulesFailed ? 'The rules did not load.' : undefined);

export function breakDown(error: unknown): void {
  broken.value = (error as Error).message || 'The rules did not load.';
}
worker.onerror = breakDown;
// The worker holds this lock for as long as it lives.
api.lock().then((name?: string) => {
  if (name) navigator.locks.request(name, () => breakDown(new Error('The rules stopped running.')));
});

export const status = signal<Status | undefined>(undefined);
export const playing = computed(() => status.value?.playing);
export const revision = computed(() => status.value?.revision);

export const otherTabs = new BroadcastChannel('runehand');

async function refresh(): Promise<void> {
  await api.status().then((latest) => {
    status.value = latest;
  }, breakDown);
}
otherTabs.onmessage = refresh;
document.addEventListener('visibilitychange', () => document.hidden || refresh());

/** Asks again whenever `key` or the save changes, and keeps the last answer meanwhile. `early` may have the first. */
export function useAnswer<T>(key: string, ask: () => Promise<T>, early?: () => T | undefined): T | undefined {
  const [answer, setAnswer] = useState<T | undefined>(early);
  const answered = useRef(answer !== undefined);
  useLayoutEffect(() => {
    let wanted = true;
    if (!answered.current) ask().then((got) => wanted && setAnswer(got), breakDown);
    answered.current = false;
    return () => {
      wanted = false;
    };
  }, [key, revision.value]);
  return answer;
}

type Views<Of extends keyof Chapters> = Chapters[Of]['views'];
export type Given<F> = F extends (sorcerer: never, given: infer G, ...rest: never[]) => unknown ? G : never;
type Gives<F> = F extends (...given: never[]) => infer R ? Awaited<R> : never;

export function useView<Of extends keyof Chapters, Name extends keyof Views<Of> & string>(
  of: Of,
  name: Name,
  given: Given<Views<Of>[Name]>,
): Gives<Views<Of>[Name]> | undefined {
  return useAnswer(
    JSON.stringify([of, name, given]),
    () => api.view(of, name, given) as Promise<Gives<Views<Of>[Name]>>,
  );
}
