import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { shield } from '../../core/shield.ts';

const SLIGHT = 8;
/** Later than this, the player may have scrolled. */
const ANSWER_MS = 300;
const RUN_OF_TAPS_MS = 2000;

const topOf = (element: Element): number => element.getBoundingClientRect().top;

/** The dials' contents have this height, however little they hold. */
const used = (dials: HTMLElement): number =>
  (dials.lastElementChild?.getBoundingClientRect().bottom ?? 0) - topOf(dials) + dials.scrollTop;

function letGo(dials: HTMLElement): void {
  dials.classList.remove('held');
  dials.style.paddingBlock = '';
}

/** The dials scroll to put a control at `top`, with room added at either end if they do not scroll so far. */
function hold(dials: HTMLElement, control: Element, top: number): void {
  letGo(dials);
  dials.scrollTop += topOf(control) - top;
  if (Math.abs(topOf(control) - top) < 1) return;
  dials.classList.add('held');
  const scrolled = dials.scrollTop + topOf(control) - top;
  const below = Math.min(dials.clientHeight, Math.max(0, scrolled + dials.clientHeight - used(dials)));
  dials.style.paddingBlock = `${Math.max(0, -scrolled)}px ${below}px`;
  dials.scrollTop = scrolled;
}

/** The control last tapped stays under the thumb, when a warning or another dial comes or goes. */
export function useSteady(): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null);
  const tapped = useRef<{ control: Element; dials: HTMLElement; top: number; at: number }>(undefined);
  useLayoutEffect(() => {
    let over: ReturnType<typeof setTimeout> | undefined;
    const note = ({ target, timeStamp: at }: MouseEvent): void => {
      const control = (target as Element).closest('button:not(dialog *)');
      const dials = control?.closest<HTMLElement>('.dials');
      if (!control || !dials) return;
      tapped.current = { control, dials, top: topOf(control), at };
      clearTimeout(over);
      over = setTimeout(letGo, RUN_OF_TAPS_MS, dials);
    };
    area.current?.addEventListener('click', note, true);
  }, []);
  useLayoutEffect(() => {
    if (!tapped.current || performance.now() - tapped.current.at > ANSWER_MS) return;
    const { control, dials, top } = tapped.current;
    const moved = (): number => topOf(control) - top;
    if (Math.abs(moved()) < 1) return;
    if (!control.isConnected) return shield();
    // With little room it is the whole screen that scrolls. And a warning may have taken the very spot.
    if (getComputedStyle(dials).overflowY !== 'auto') dials.closest('.stage')?.scrollBy(0, moved());
    else if (top > topOf(dials) - 2 * SLIGHT) hold(dials, control, top);
    if (Math.abs(moved()) > SLIGHT) shield();
  });
  return area;
}
