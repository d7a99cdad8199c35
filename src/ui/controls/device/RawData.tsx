import { createStore, entries } from 'idb-keyval';
import type { VNode } from 'preact';
import { Button } from '../layout/Buttons.tsx';
import { offersDownload, today, useSending } from './sending.ts';

async function rawData(): Promise<string> {
  return JSON.stringify({ app: 'runehand-raw', records: await entries(createStore('runehand', 'keyval')) });
}

/** This exports every record as it stands. It needs no worker and no lazy file, as those may be what has failed. */
export function RawData(): VNode {
  const { said, download, share, shareNow } = useSending(`runehand-raw-${today()}.json`, rawData);
  return (
    <>
      <Button
        label={shareNow ? 'Share it now' : 'Export the raw data'}
        onClick={shareNow ?? (offersDownload ? download : share)}
      />
      <p class="hint" aria-live="polite">
        {shareNow ? 'The file is ready.' : said || 'Import takes this file, here or on another phone.'}
      </p>
    </>
  );
}
