/** Less than this is a scroll bar or rounding. */
const LEAST_KEYBOARD = 40;

function showField(): void {
  document.querySelector('input:focus, textarea:focus')?.scrollIntoView({ block: 'nearest' });
}

/** An iPhone's keyboard covers the page without resizing it, so the styles are told what is left in view. */
function fit({ height, offsetTop, scale }: VisualViewport): boolean {
  const { classList, style, clientHeight } = document.documentElement;
  // Zooming in shrinks the view too, and the page must then stay as it is.
  const covered = scale < 1.01 && clientHeight - height > LEAST_KEYBOARD;
  if (covered) {
    style.setProperty('--view-top', `${offsetTop}px`);
    style.setProperty('--view-height', `${height}px`);
  }
  return classList.toggle('keyboard', covered);
}

export function followKeyboard(): void {
  addEventListener('resize', showField);
  const view = visualViewport;
  if (!view) return;
  const follow = (): void => {
    if (fit(view)) showField();
  };
  view.addEventListener('resize', follow);
  view.addEventListener('scroll', () => fit(view));
  // This waits for the paint, as scrolling in the middle of a tap would move the field from under it.
  addEventListener('focusin', () => requestAnimationFrame(follow));
  follow();
}
