const DOUBLE_TAP_MS = 350;

const cover = document.createElement('div');
cover.className = 'shield';
let tapped = -Infinity;
let lift: ReturnType<typeof setTimeout> | undefined;

addEventListener(
  'pointerup',
  ({ clientX, clientY, target }) => {
    if (target === cover) return;
    tapped = performance.now();
    cover.style.translate = `${clientX}px ${clientY}px`;
  },
  true,
);

/** When the screen changes under a finger, briefly covers that spot, so that a double tap hits nothing new. */
export function shield(): void {
  if (performance.now() - tapped > 1000) return;
  // After the render, as the cover must lie inside a sheet to be on top of it.
  const place = (): void => {
    if (lift) (document.querySelector('dialog[open]') ?? document.body).append(cover);
  };
  clearTimeout(lift);
  lift = setTimeout(() => {
    lift = undefined;
    cover.remove();
  }, DOUBLE_TAP_MS);
  place();
  requestAnimationFrame(place);
}
