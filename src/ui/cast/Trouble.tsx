import type { VNode } from 'preact';
import { RawData } from '../controls/device/RawData.tsx';
import { wallTime } from '../controls/device/wall-time.ts';
import { Button, Link } from '../controls/layout/Buttons.tsx';
import { Empty } from '../controls/layout/Page.tsx';
import { useAnswer } from '../core/answers.ts';
import { send } from '../core/commands.ts';
import { shield } from '../core/shield.ts';
import { api, status } from '../core/worker.ts';

/** This replaces the Cast list when the save is damaged or too new. */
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
        <Button kind="main" label="Use the snapshot" onClick={() => send((command) => api.recover(command), shield)} />
      )}
      <RawData />
      {trouble?.with === 'sorcerer' && (
        <div class="actions">
          <Link label="Restore a backup" href="#/backup" />
          <Link label="Shelf" href="#/shelf" />
        </div>
      )}
    </Empty>
  );
}
