import { createStore, entries } from 'idb-keyval';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { download, today } from '../core/download.ts';
/** Every record as it stands. It needs no worker and no lazy file, as those may be what has failed. */
export function RawData(): VNode {
  const [fault, setFault] = useState('');
  const save = async (): Promise<void> => {
    const records = await entries(createStore('runehand', 'keyval'));
    download(`runehand-raw-${today()}.json`, JSON.stringify({ app: 'runehand-raw', records }));
  };
  return (
    <>
      <button type="button" onClick={() => save().catch((error) => setFault(`That did not work: ${error.message}`))}>
        Export the raw data
      </button>
      <p class="hint" aria-live="polite">
        {fault || 'Import takes this file, here or on another phone.'}
      </p>
    </>
  );
}
