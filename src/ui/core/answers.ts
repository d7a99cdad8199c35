import { useState } from 'preact/hooks';
import { breakDown, revision } from './worker.ts';

/**
 * This asks again when `key` or the save changes, and keeps the last answer meanwhile. `inHand` may have it already.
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
