import type { VNode } from 'preact';
import type { Arrival } from '../../../worker/types.ts';
import { wallTime } from '../../controls/device/wall-time.ts';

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
    `${entries} journal ${entries === 1 ? 'entry' : 'entries'}, last played ${wallTime(lastPlayed).replaceAll(' ', '\u00a0')}`;
  return (
    <li class="card stack">
      <b>{backup.name}</b>
      {fate === 'identical' && 'Already here, and the same: skipped.'}
      {(fate === 'new' || fate === 'returns') && `Joins the shelf: ${played(backup)}.`}
      {here && (
        <>
          The two copies differ. Pick the one to play; the other stays on the shelf.
          <fieldset class="stack outlined" aria-label={`Which ${backup.name}`}>
            <button type="button" aria-pressed={picked === false} onClick={() => onPick(false)}>
              On this phone{here.lastPlayed > backup.lastPlayed && ' (newer)'}: {played(here)}
            </button>
            <button type="button" aria-pressed={picked === true} onClick={() => onPick(true)}>
              In the backup{backup.lastPlayed > here.lastPlayed && ' (newer)'}: {played(backup)}
            </button>
          </fieldset>
        </>
      )}
    </li>
  );
}

const MOST_NAMED = 6;

function names(arrivals: Arrival[]): string {
  const all = arrivals.map(({ backup }) => backup.name);
  return new Intl.ListFormat('en-GB').format(
    all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED - 1), `${all.length - MOST_NAMED + 1} more`] : all,
  );
}

/** Who has arrived, and where they are. */
export function restored(arrivals: Arrival[], picks: boolean[], inPlay?: string): string {
  const come = arrivals.filter(({ fate }) => fate !== 'identical');
  const aside = ({ here, backup }: Arrival, n: number): boolean =>
    here ? !picks[n] : backup.standing === 'other-copy';
  const places: [Arrival[], string][] = [
    [
      come.filter((each) => each.backup.standing !== 'removed' && !aside(each, arrivals.indexOf(each))),
      'Restored to the shelf',
    ],
    [
      come.filter((each) => each.backup.standing !== 'removed' && aside(each, arrivals.indexOf(each))),
      'On the shelf as the other copy',
    ],
    [come.filter(({ backup }) => backup.standing === 'removed'), 'Under Removed'],
  ];
  return [
    ...places.flatMap(([some, where]) => (some.length ? `${where}: ${names(some)}.` : [])),
    inPlay && `${inPlay} is in play.`,
  ]
    .join(' ')
    .trim();
}
