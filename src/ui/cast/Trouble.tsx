import type { VNode } from 'preact';
import { RawData } from '../controls/device/RawData.tsx';
import { wallTime } from '../controls/device/wall-time.ts';
import { Empty } from '../controls/layout/Page.tsx';
import { useAnswer } from '../core/answers.ts';
import { send } from '../core/commands.ts';
import { shield } from '../core/shield.ts';
import { api, status } from '../core/worker.ts';

/** In place of the Cast list, when the save is damaged or too new. */
export function Trouble(): VNode | null {
  const snapshot = useAnswer('snapshot', () => api.snapshot());
  const { trouble } = status.value ?? {};
  if (snapshot === undefined) return null;
  const offer = snapshot
    ? `There is a good snapshot of ${snapshot.name}${snapshot.at ? `, from ${wallTime(snapshot.at)}` : ''}.`
    : 'There is no good snapshot.';
  return (
    <Empty
      title="The save cannot be opened"
      text={
        trouble?.with === 'version' ? 'Look-ups and calculators still work.' : `It has been left as it is. ${offer}`
      }
    >
      {snapshot && (
        <button type="button" class="main" onClick={() => send((command) => api.recover(command), shield)}>
          Use the snapshot
        </button>
      )}
      <RawData />
      {trouble?.with === 'sorcerer' && (
        <div class="actions">
          <a class="button" href="#/backup">
            Restore a backup
          </a>
          <a class="button" href="#/shelf">
            Shelf
          </a>
        </div>
      )}
    </Empty>
  );
}
