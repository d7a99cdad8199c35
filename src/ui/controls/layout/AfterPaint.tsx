import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

// What lies below the fold can be drawn a moment after the rest.

/** This is false until the screen has been painted, with whatever it was waiting for. */
export function usePainted(ready = true): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    const later = setTimeout(() => setPainted(ready), 80);
    return () => clearTimeout(later);
  }, [ready]);
  return painted;
}

export function useFirst<T>(items: readonly T[] | undefined, count: number): readonly T[] {
  return (usePainted(items !== undefined) ? items : items?.slice(0, count)) ?? [];
}

export function AfterPaint({ children }: { children: ComponentChildren }): VNode {
  return <>{usePainted() && children}</>;
}
