import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** False until the screen has been painted. */
export function useSoon(): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    const later = setTimeout(() => setPainted(true), 80);
    return () => clearTimeout(later);
  }, []);
  return painted;
}

/** What lies below the fold of a long page, and so can be drawn a moment after the rest. */
export function Soon({ children }: { children: ComponentChildren }): VNode {
  return <>{useSoon() && children}</>;
}
