import type { VNode } from 'preact';
import type { ShelfRow } from '../../worker/types.ts';
import { Icon } from '../controls/Glyphs.tsx';
import { Page } from '../controls/Page.tsx';
import { Quiet } from '../controls/Quiet.tsx';
import { RowText } from '../controls/RowText.tsx';
import { trySamples } from '../controls/Ways.tsx';
import { wallTime } from '../controls/wall-time.ts';
import { useAnswer } from '../core/answers.ts';
import { send, showNews } from '../core/commands.ts';
import { go } from '../core/route.ts';
import { api } from '../core/worker.ts';

const toCast = (): void => go('#/');

function Shelved({ place: { slot, name, standing, inPlay, lastPlayed } }: { place: ShelfRow }): VNode {
  const removed = standing === 'removed';
  const marks = [
    inPlay && 'in play',
    standing === 'other-copy' && 'the other copy',
    `last played ${wallTime(lastPlayed)}`,
  ];
  const words = <RowText name={name} note={marks.filter(Boolean).join(' · ')} />;
  const verb = removed ? 'Bring back' : 'Remove';
  return (
    <li class="pair shelved">
      {removed ? (
        <span class="row">{words}</span>
      ) : (
        <button type="button" class="row" onClick={() => send((command) => api.putInPlay(command, slot), toCast)}>
          {words}
        </button>
      )}
      {!removed && (
        <Quiet
          label={<Icon path="M8 8h12v12H8zM4 16V4h12" />}
          name={`Duplicate ${name}`}
          onClick={() =>
            send(
              (command) => api.duplicate(command, slot),
              () => showNews(`A copy of ${name} is at the foot of the shelf.`),
            )
          }
        />
      )}
      <Quiet
        label={verb}
        name={`${verb} ${name}`}
        onClick={() => send((command) => api.setRemoved(command, slot, !removed))}
      />
    </li>
  );
}

export function Shelf(): VNode {
  const places = useAnswer('shelf', () => api.shelf()) ?? [];
  const list = (removed: boolean): VNode => (
    <ul class="stack">
      {places.map((place) => (place.standing === 'removed') === removed && <Shelved key={place.slot} place={place} />)}
    </ul>
  );
  const foot = (
    <div class="actions">
      <button type="button" class="second" onClick={() => trySamples(toCast)}>
        Try a sample
      </button>
      <a class="button main" href="#/new">
        Make a sorcerer
      </a>
    </div>
  );
  return (
    <Page title="Shelf" foot={foot}>
      <p class="hint">{places.length ? 'Tap a sorcerer to put them in play.' : 'Nobody is here yet.'}</p>
      {list(false)}
      {places.some(({ standing }) => standing === 'removed') && <h2>Removed</h2>}
      {list(true)}
    </Page>
  );
}
