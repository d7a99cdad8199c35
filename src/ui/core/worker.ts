import { computed, signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import type { Api, Status } from '../../worker/types.ts';

type Rules = Remote<Api & { lock(): Promise<string | undefined> }>;

// The built page starts the worker on its first line; the development server does not.
const page = self as { rules?: Worker; rulesFailed?: boolean };

/** The app cannot go on without a reload, for this reason. Calls to a worker that failed to load would hang for ever. */
export const broken = signal(page.rulesFailed ? 'The rules did not load.' : undefined);

export function breakDown(error: unknown): void {
  broken.value = (error as Error).message || 'The rules did not load.';
}

export const status = signal<Status | undefined>(undefined);
export const playing = computed(() => status.value?.playing);
export const revision = computed(() => status.value?.revision);

/** Nobody is in play because the save cannot be read, for this reason. */
export const unreachable = computed(() => {
  const trouble = status.value?.trouble;
  return trouble?.with === 'storage' && !playing.value ? trouble.why : undefined;
});

export const otherTabs = new BroadcastChannel('runehand');

/** Each new worker waits this long, as the database may need a moment to come back. */
const RESTART_AFTER_MS = [0, 1000];

/** This many workers in a row have been replaced. */
export const restarts = signal(0);
/** The last of them has lost its database too, and is kept for look-ups. */
let givenUp = false;
let checking = false;

/** These calls have had no answer. A new worker is sent them again, and a command's id stops it counting twice. */
const unanswered = new Set<(to: Rules) => void>();
const current = signal<Rules | undefined>(undefined);

function connect(worker = new Worker(new URL('../../worker/main.ts', import.meta.url), { type: 'module' })): void {
  const rules: Rules = wrap(worker);
  page.rules = worker;
  worker.onerror = breakDown;
  worker.onmessage = ({ data }) => {
    if (data === 'database lost' && current.peek() === rules && !restart()) giveUp();
  };
  current.value = rules;
  for (const ask of unanswered) ask(rules);
}

/** The worker is replaced, unless that has been tried enough. */
function restart(): boolean {
  const wait = RESTART_AFTER_MS[restarts.peek()];
  if (wait === undefined) return false;
  restarts.value++;
  givenUp = false;
  current.value = undefined;
  page.rules?.terminate();
  setTimeout(() => connect(), wait);
  return true;
}

/** Views now find no sorcerer, so the status must say why. */
function giveUp(): void {
  givenUp = true;
  if (checking || status.peek()?.trouble) return;
  checking = true;
  api.status().then((latest) => {
    checking = false;
    if (latest.trouble) status.value = latest;
  }, breakDown);
}

function call(name: keyof Api, given: unknown[]): Promise<unknown> {
  return new Promise((resolve) => {
    const ask = (rules: Rules): void => {
      const answer = (rules[name] as (...given: unknown[]) => Promise<unknown>)(...given);
      const answered = (): void => {
        if (current.peek() !== rules) return;
        unanswered.delete(ask);
        if (!unanswered.size && !givenUp) restarts.value = 0;
        resolve(answer);
      };
      answer.then(answered, answered);
    };
    unanswered.add(ask);
    const rules = current.peek();
    if (rules) ask(rules);
  });
}

/** Each call goes to whichever worker is running the rules. */
export const api = new Proxy({} as Remote<Api>, {
  get:
    (_, name: keyof Api) =>
    (...given: unknown[]) =>
      call(name, given),
});

/** A worker holds a lock for as long as it lives. */
export function watchForKills(): void {
  current.subscribe(async (rules) => {
    const name = await rules?.lock();
    if (name)
      navigator.locks.request(name, () => {
        if (current.peek() === rules && !restart()) breakDown(new Error('The rules stopped running.'));
      });
  });
}

// Waking is a fresh chance.
document.addEventListener('visibilitychange', () => {
  if (givenUp && !document.hidden) restarts.value = 0;
});
connect(page.rules);
