import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

// What lies below the fold can be drawn a moment after the rest.

/** False until the screen has been painted, with whatever it was waiting for. */
export function useSoon(ready = true): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    const later = setTimeout(() => setPainted(ready), 80);
    return () => clearTimeout(later);
  }, [ready]);
  return painted;
}

export function useFirst<T>(items: readonly T[] | undefined, count: number): readonly T[] {
  return (useSoon(items !== undefined) ? items : items?.slice(0, count)) ?? [];
}

export function Soon({ children }: { children: ComponentChildren }): VNode {
  return <>{useSoon() && children}</>;
}
