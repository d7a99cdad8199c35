import { useState } from 'preact/hooks';
import type { Chapters } from '../../worker/types.ts';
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

export type Views<Of extends keyof Chapters> = Chapters[Of]['views'];
export type Given<F> = F extends (sorcerer: never, given: infer G, ...rest: never[]) => unknown ? G : never;
export type Gives<F> = F extends (...given: never[]) => infer R ? Awaited<R> : never;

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
