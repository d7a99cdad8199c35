import type { ComponentChildren, VNode } from 'preact';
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
