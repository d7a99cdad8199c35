import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useModal } from '../../core/focus.ts';
import { Cancelling } from '../../core/kept.ts';
import { close, route } from '../../core/route.ts';
import { Button, Quiet } from './Buttons.tsx';
import { Notices } from './Notices.tsx';

interface Props {
  id: string;
  title: string;
  /** This labels the button that closes it. */
  done?: string;
  /** The panel has a main button of its own, or rows to pick from, so closing it is only cancelling. */
  cancels?: boolean;
  children: ComponentChildren;
}

function Open({ title, done = 'Done', cancels, children }: Props): VNode {
  const dialog = useModal();
  const [typed] = useState(() => new Set<() => void>());
  // Any other way out keeps what was typed.
  const cancel = (): void => {
    for (const forget of typed) forget();
    close();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-label={`${title} panel`}
      onClose={() => close()}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="panel">
        <div class="heading">
          <h2 tabIndex={-1} class="title">
            {title}
          </h2>
          {cancels && <Quiet label="Cancel" onClick={cancel} />}
        </div>
        <Notices />
        <Cancelling.Provider value={typed}>{children}</Cancelling.Provider>
        {!cancels && <Button kind="done" label={done} onClick={() => close()} />}
      </div>
    </dialog>
  );
}

/** A panel rises over the screen while the route names it. Back closes it, and keeps the draft. */
export function Panel(props: Props): VNode | null {
  return route.value.panel === props.id ? <Open {...props} /> : null;
}
