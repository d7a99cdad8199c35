import { computed, signal } from '@preact/signals';
import { wrap } from 'comlink';
import type { Api, Status } from '../../worker/types.ts';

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

export const status = signal<Status | undefined>(undefined);
export const playing = computed(() => status.value?.playing);
export const revision = computed(() => status.value?.revision);

export const otherTabs = new BroadcastChannel('runehand');
