import { installed, onIos } from '../../pwa/install.ts';

/** In an installed iPhone app a download may save nothing, or open a preview with no way back. */
export const downloadsWork = !(onIos && installed);

/** Where downloads do not work, one is offered only if there is no share sheet either. */
export const offersDownload = downloadsWork || !('share' in navigator);

export function download(file: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([text], { type: file.endsWith('.json') ? 'application/json' : 'text/plain' }),
  );
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const today = (): string => new Date().toLocaleDateString('sv');

/** The share sheet refuses .json. */
export const share = (file: string, text: string): Promise<void> =>
  navigator.share({ files: [new File([text], file.replace(/\.json$/, '.txt'), { type: 'text/plain' })] });
