const KEYS = 'a.row, .pad button, .lower > .actions button, .dials > :is(.stepper, .palette, .choice, .media) > button';
const GLIDE_MS = 100;

/** A browser takes most of a frame to make a click of a tap. Spells, dice and dials answer as the finger lifts. */
export function answerKeysAtOnce(): void {
  let scrolled = -GLIDE_MS;
  let stopsGlide = false;
  let lifted: PointerEvent | undefined;
  addEventListener(
    'scroll',
    (event) => {
      scrolled = event.timeStamp;
    },
    true,
  );
  addEventListener('pointerdown', (event) => {
    stopsGlide = event.timeStamp - scrolled < GLIDE_MS;
  });
  // A touch that scrolls ends in `pointercancel` instead.
  addEventListener('pointerup', (event) => {
    lifted = event.pointerType === 'touch' && !stopsGlide ? event : undefined;
  });
  addEventListener('touchend', (event) => {
    const key = lifted?.target === event.target && (event.target as Element).closest(KEYS);
    const { clientX, clientY } = lifted ?? {};
    lifted = undefined;
    if (!key || key.matches(':disabled') || !event.cancelable) return;
    // So the browser makes no click of its own.
    event.preventDefault();
    key.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  });
}
