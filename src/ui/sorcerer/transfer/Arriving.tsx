import type { VNode } from 'preact';
import type { Arrival } from '../../../worker/types.ts';
import { Choice } from '../../controls/Choice.tsx';
import { wallTime } from '../../controls/wall-time.ts';

export function Arriving({
  arrival: { backup, here, fate },
  picked,
  onPick,
}: {
  arrival: Arrival;
  picked?: boolean;
  onPick: (backup: boolean) => void;
}): VNode {
  const played = ({ lastPlayed, entries }: Arrival['backup']): string =>
    `last played ${wallTime(lastPlayed)}, journal of ${entries}`;
  return (
    <li class="card stack">
      <b>{backup.name}</b>
      {fate === 'identical' && 'Already here, and the same: skipped.'}
      {(fate === 'new' || fate === 'returns') && `Joins the shelf: ${played(backup)}.`}
      {here && (
        <>
          The two copies differ. Pick the one to play; the other stays on the shelf.
          <Choice
            name={`Which ${backup.name}`}
            value={picked}
            onPick={(choice) => onPick(choice === true)}
            options={[
              { id: false, label: `On this phone: ${played(here)}` },
              { id: true, label: `In the backup: ${played(backup)}` },
            ]}
          />
        </>
      )}
    </li>
  );
}
