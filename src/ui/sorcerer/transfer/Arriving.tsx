import type { VNode } from 'preact';
import type { Arrival } from '../../../worker/types.ts';
import { wallTime } from '../../controls/device/wall-time.ts';

interface ArrivingProps {
  arrival: Arrival;
  picked?: boolean;
  onPick: (backup: boolean) => void;
}

export function Arriving({ arrival: { backup, here, fate }, picked, onPick }: ArrivingProps): VNode {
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
const PLACES = { shelf: 'Restored to the shelf', copy: 'On the shelf as the other copy', removed: 'Under Removed' };

function names(arrivals: Arrival[]): string {
  const all = arrivals.map(({ backup }) => backup.name);
  return new Intl.ListFormat('en-GB').format(
    all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED - 1), `${all.length - MOST_NAMED + 1} more`] : all,
  );
}

/** This tells who has arrived, and where they are. */
export function restored(arrivals: Arrival[], picks: boolean[], inPlay?: string): string {
  const placeOf = ({ here, backup }: Arrival, n: number): keyof typeof PLACES =>
    backup.standing === 'removed'
      ? 'removed'
      : (here ? !picks[n] : backup.standing === 'other-copy')
        ? 'copy'
        : 'shelf';
  const told = Object.entries(PLACES).flatMap(([place, where]) => {
    const some = arrivals.filter((each, n) => each.fate !== 'identical' && placeOf(each, n) === place);
    return some.length ? `${where}: ${names(some)}.` : [];
  });
  return [...told, inPlay && `${inPlay} is in play.`].join(' ').trim();
}
