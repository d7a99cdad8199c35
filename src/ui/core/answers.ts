import { useRef, useState } from 'preact/hooks';
import type { Module } from '../../worker/types.ts';
import type { Given, Gives, Remote } from './modules.ts';
import { api, breakDown, revision } from './worker.ts';

/**
 * Asks again whenever `key` or the save changes, and keeps the last answer meanwhile. `inHand` may have it already.
 * It asks as it renders, so that the worker and the page work side by side.
 */
export function useAnswer<T>(key: string, ask: () => Promise<T>, inHand?: () => T | undefined): T | undefined {
  const [{ held }, redraw] = useState<{ held: { asked?: string; answer?: T } }>({ held: {} });
  const asked = `${revision.value}/${key}`;
  if (held.asked !== asked) {
    held.asked = asked;
    const ready = inHand?.();
    if (ready !== undefined) held.answer = ready;
    else
      ask().then((answer) => {
        if (held.asked === asked) redraw({ held: Object.assign(held, { answer }) });
      }, breakDown);
  }
  return held.answer;
}

/** What a form is about, as last seen. If another tab removes it, the form keeps what was typed, and saving says why not. */
export function useLastSeen<T>(now: T): T {
  const last = useRef(now);
  if (now) last.current = now;
  return last.current ?? now;
}

export function useView<M extends Module, Name extends keyof M['views'] & string>(
  of: Remote<M>,
  name: Name,
  given: Given<M['views'][Name]>,
): Gives<M['views'][Name]> | undefined {
  return useAnswer(
    JSON.stringify([of, name, given]),
    () => api.view(of, name, given) as Promise<Gives<M['views'][Name]>>,
  );
}
