import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OnProgress } from '../../../worker/types.ts';
import { download } from '../../core/download.ts';
import { useProgress, Working } from './Working.tsx';

interface Props {
  /** "a backup" */
  what: string;
  file: string;
  text: (onProgress: OnProgress) => Promise<string>;
  onSent?: () => void;
}

/** Gets some text off the phone: as a file, by the clipboard, or through the share sheet. */
export function Send({ what, file, text: write, onSent }: Props): VNode {
  const [progress, listen] = useProgress();
  const text = (): Promise<string> => write(listen());
  const [said, setSaid] = useState('');
  const way = (label: string, send: () => Promise<unknown>, done: string): VNode => {
    const go = async (): Promise<void> => {
      setSaid('Working…');
      try {
        await send();
        setSaid(done);
        onSent?.();
      } catch (error) {
        setSaid(
          (error as Error).name === 'AbortError'
            ? ''
            : `That did not work: ${(error as Error).message || (error as Error).name}`,
        );
      }
    };
    return (
      <button type="button" aria-label={`${label} ${what}`} onClick={go}>
        {label}
      </button>
    );
  };
  // Safari allows a copy only in the tap itself, so the clipboard is handed a promise.
  const copy = (): Promise<void> =>
    navigator.clipboard.write([
      new ClipboardItem({ 'text/plain': text().then((all) => new Blob([all], { type: 'text/plain' })) }),
    ]);
  // The share sheet refuses .json.
  const share = async (): Promise<void> =>
    navigator.share({ files: [new File([await text()], file.replace(/\.json$/, '.txt'), { type: 'text/plain' })] });
  return (
    <>
      <div class="nudges">
        {way('Download', async () => download(file, await text()), `Your browser has been given ${file}.`)}
        {'clipboard' in navigator && way('Copy', copy, 'Copied.')}
        {'share' in navigator && way('Share', share, 'Shared.')}
      </div>
      {said === 'Working…' && <Working progress={progress} />}
      <p class="hint" aria-live="polite">
        {said !== 'Working…' && said}
      </p>
    </>
  );
}
