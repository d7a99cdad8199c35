import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  name: string;
  class: string;
  /** Each change is read out. */
  live?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

/** A figure that opens something. Its name stays fixed, so its value is read out as the description. */
export function FigureButton({ name, live, children, ...button }: Props): VNode {
  const id = useId();
  return (
    <button type="button" aria-label={name} aria-describedby={id} {...button}>
      <span id={id} aria-live={live ? 'polite' : undefined} aria-atomic={live}>
        {children}
      </span>
    </button>
  );
}
