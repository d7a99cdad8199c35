import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { shield } from '../../core/shield.ts';

interface Props {
  label: ComponentChildren;
  /** What a screen reader says, where the label alone would not tell which. */
  name?: string;
  disabled?: boolean;
  onClick: () => unknown;
}

/** A button that is only its words. Every removal is one, and a double tap on it must not remove the next thing too. */
export function Quiet({ label, name, disabled, onClick }: Props): VNode {
  const tapped = (): void => {
    shield();
    onClick();
  };
  return (
    <button type="button" class="quiet" aria-label={name} disabled={disabled} onClick={tapped}>
      {label}
    </button>
  );
}

interface FigureButtonProps {
  name: string;
  class: string;
  /** Each change is read out. */
  live?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

/** A figure that opens something. Its name stays fixed, so its value is read out as the description. */
export function FigureButton({ name, live, children, ...button }: FigureButtonProps): VNode {
  const id = useId();
  return (
    <button type="button" aria-label={name} aria-describedby={id} {...button}>
      <span id={id} aria-live={live ? 'polite' : undefined} aria-atomic={live}>
        {children}
      </span>
    </button>
  );
}
