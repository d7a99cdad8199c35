import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../layout/Buttons.tsx';

/** The text is shown as well, as plain http has no clipboard. */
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
        <Button kind={main ? 'main' : undefined} label={`Copy the ${name.toLowerCase()}`} onClick={copy} />
        {'share' in navigator && (
          <Button label="Share" onClick={() => navigator.share({ text }).catch(() => undefined)} />
        )}
      </div>
      <p class="hint" aria-live="polite">
        {said}
      </p>
      <textarea ref={box} aria-label={name} readOnly value={text} />
    </>
  );
}
