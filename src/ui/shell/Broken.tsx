import { createStore, entries } from 'idb-keyval';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Empty } from '../controls/Page.tsx';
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

export function Broken({ why }: { why: string }): VNode {
  const restart = (): void => {
    // Not to the same screen, which may throw again.
    history.replaceState(null, '', '#/');
    location.reload();
  };
  return (
    <Empty title="Something went wrong" text={`${why} Your sorcerer is as last saved.`}>
      <button type="button" class="main" onClick={restart}>
        Reload
      </button>
      <RawData />
    </Empty>
  );
}
