import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** Text to pass on. It is shown as well, as plain http has no clipboard. */
export function Copy({ name, text, main }: { name: string; text: string; main?: boolean }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [said, setSaid] = useState('');
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setSaid('Copied.');
    } catch {
      setSaid('It is selected: use your phone’s own Copy.');
    }
  };
  return (
    <>
      <div class="actions">
        <button type="button" class={main ? 'main' : undefined} onClick={copy}>
          Copy the {name.toLowerCase()}
        </button>
        {'share' in navigator && (
          <button type="button" onClick={() => navigator.share({ text }).catch(() => undefined)}>
            Share
          </button>
        )}
      </div>
      <p class="hint" aria-live="polite">
        {said}
      </p>
      <textarea ref={box} aria-label={name} readOnly value={text} />
    </>
  );
}
