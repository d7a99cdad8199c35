import type { VNode } from 'preact';
import { api, status } from '../shell/rules.ts';
import { Importer } from './Importer.tsx';
import { Send, today } from './Send.tsx';

export function Backup(): VNode {
  return (
    <Importer title="Backup" field="Backup text" button="Restore">
      {status.value?.shelved ? (
        <>
          <p>
            One file holds the whole shelf, with house spells and journals. Keep it somewhere other than this phone.
          </p>
          <Send what="a backup" file={`runehand-${today()}.json`} text={() => api.backUp()} />
        </>
      ) : null}
      <h2>Restore</h2>
      <p class="hint">Restoring never overwrites anyone.</p>
    </Importer>
  );
}
