/** Whether a finger or a mouse made this click, and not a keyboard or a screen reader. */
export function isPointed({ detail, buttons }: MouseEvent): boolean {
  // TalkBack's click may have a detail, but then it says that a button is still down.
  return detail > 0 && !(buttons === 1 && navigator.userAgent.includes('Android'));
}
