import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Notices } from '../shell/Notices.tsx';
import { close, route } from '../shell/route.ts';

interface Props {
  id: string;
  title: string;
  done?: string;
  children: ComponentChildren;
}

function Open({ title, done = 'Done', children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement as HTMLElement | null;
    element?.showModal();
    // The title takes the focus, as a field taking it would open the keyboard.
    element?.querySelector('h2')?.focus();
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-label={`${title} panel`}
      onClose={() => close()}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="sheet">
        <h2 tabIndex={-1}>{title}</h2>
        <Notices />
        {children}
        <button type="button" onClick={() => close()}>
          {done}
        </button>
      </div>
    </dialog>
  );
}

/** Rises over the screen while the route names it. Back closes it, and keeps the draft. */
export function Sheet(props: Props): VNode | null {
  return route.value.sheet === props.id ? <Open {...props} /> : null;
}
