/** A finger or a mouse made this click, and not a keyboard or a screen reader. */
export function isPointed({ detail, buttons }: MouseEvent): boolean {
  // TalkBack's click may have a detail, but then it says that a button is still down.
  return detail > 0 && !(buttons === 1 && navigator.userAgent.includes('Android'));
}

const DOUBLE_TAP_MS = 350;

const cover = document.createElement('div');
cover.className = 'shield';
let tap: MouseEvent | undefined;
let lift: ReturnType<typeof setTimeout> | undefined;

addEventListener(
  'click',
  (event) => {
    if (event.target !== cover) tap = isPointed(event) ? event : undefined;
  },
  true,
);

/** When the screen changes under a finger, that spot is briefly covered, so that a double tap hits nothing new. */
export function shield(): void {
  if (!tap || performance.now() - tap.timeStamp > DOUBLE_TAP_MS) return;
  cover.style.translate = `${tap.clientX}px ${tap.clientY}px`;
  clearTimeout(lift);
  lift = setTimeout(() => {
    lift = undefined;
    cover.remove();
  }, DOUBLE_TAP_MS);
  const place = (): void => {
    const top = document.querySelector('dialog[open]') ?? document.body;
    if (lift && cover.parentNode !== top) top.append(cover);
  };
  place();
  // The cover is placed again after the render, as it must lie inside a panel to be on top of it.
  requestAnimationFrame(place);
}
