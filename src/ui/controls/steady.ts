import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { shield } from '../shell/shield.ts';

const SLIGHT = 8;

/** Moves what a scroller holds up by so many pixels, or down, with a margin on top when it has not been scrolled. */
function shift(scroller: HTMLElement, up: number): void {
  const wanted = scroller.scrollTop - (Number.parseFloat(scroller.style.paddingTop) || 0) + up;
  scroller.style.paddingTop = `${Math.max(0, -wanted)}px`;
  scroller.scrollTop = wanted;
}

/** Keeps the control last tapped under the thumb, when a warning or another dial comes or goes. */
export function useSteady(): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null);
  const tapped = useRef<{ control: Element; top: number; at: number }>(undefined);
  useLayoutEffect(() => {
    area.current?.addEventListener(
      'click',
      ({ target, timeStamp }) => {
        const control = (target as Element).closest('.dials button:not(dialog *)');
        tapped.current = control ? { control, top: control.getBoundingClientRect().top, at: timeStamp } : undefined;
      },
      true,
    );
  }, []);
  useLayoutEffect(() => {
    const { control, top = 0, at = 0 } = tapped.current ?? {};
    // Later than this, the player may have scrolled.
    if (!control || performance.now() - at > 300) return;
    const moved = (): number => control.getBoundingClientRect().top - top;
    if (Math.abs(moved()) < 1) return;
    const dials = control.closest<HTMLElement>('.dials');
    const scroller =
      dials && getComputedStyle(dials).overflowY === 'auto' ? dials : control.closest<HTMLElement>('.stage');
    if (scroller && top > scroller.getBoundingClientRect().top - 2 * SLIGHT) shift(scroller, moved());
    if (Math.abs(moved()) > SLIGHT) shield();
  });
  return area;
}
