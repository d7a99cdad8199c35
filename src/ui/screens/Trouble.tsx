import type { VNode } from 'preact';
import { Empty } from '../controls/Page.tsx';
import { wallTime } from '../controls/wall-time.ts';
import { send } from '../flow/commands.ts';
import { useAnswer } from '../shell/answers.ts';
import { RawData } from '../shell/Broken.tsx';
import { api, status } from '../shell/rules.ts';
import { shield } from '../shell/shield.ts';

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
        <button type="button" class="main" onClick={() => send((order) => api.recover(order), shield)}>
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
