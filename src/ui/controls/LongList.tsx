import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

export const SCREENFUL = 11;
const BATCH = 30;

/** How many rows of a list to ask for: a screenful at first, and again when what is wanted changes. */
export function useLimit(wanted: string): [limit: number, showMore: () => void] {
  const [grown, setGrown] = useState<{ wanted?: string; limit: number }>({ limit: 0 });
  const limit = grown.wanted === wanted ? grown.limit : SCREENFUL;
  return [limit, () => setGrown({ wanted, limit: limit + BATCH })];
}

/** The foot of a long list. It asks for more by itself when it is in view, or scrolled near. */
export function More({ count, onClick }: { count: number; onClick: () => void }): VNode | null {
  const foot = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const askWithin = (screens: number): void => {
      if (foot.current && foot.current.getBoundingClientRect().top < screens * innerHeight) onClick();
    };
    const scrolled = (): void => askWithin(3);
    askWithin(0.85);
    addEventListener('scroll', scrolled, true);
    return () => removeEventListener('scroll', scrolled, true);
  }, [count]);
  if (!count) return null;
  return (
    <button ref={foot} type="button" class="quiet" onClick={onClick}>
      Show more ({count} left)
    </button>
  );
}
