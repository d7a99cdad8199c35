import type { VNode } from 'preact';

/** A button that is only its words. */
export function Quiet({ label, onClick }: { label: string; onClick: () => unknown }): VNode {
  return (
    <button type="button" class="quiet" onClick={onClick}>
      {label}
    </button>
  );
}
