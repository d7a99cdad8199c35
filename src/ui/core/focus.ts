const CONTROLS = 'button:enabled, a[href], input, select, [tabindex]';
const LONGEST_ANSWER_MS = 250;

/** When a key's press takes away the control that had the focus, the nearest one left has it instead. */
export function keepFocus(): void {
  addEventListener(
    'click',
    (event) => {
      // A click from the keyboard or a screen reader has no detail.
      if (event.detail) return;
      const around = event.composedPath().filter((each) => each instanceof HTMLElement);
      setTimeout(() => {
        if (!document.activeElement?.matches('body, :disabled')) return;
        const left = around.find((each) => each.isConnected && each.querySelector(CONTROLS));
        left?.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
      }, LONGEST_ANSWER_MS);
    },
    true,
  );
}
