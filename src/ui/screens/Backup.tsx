import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Arrival } from '../../worker/types.ts';
import { Choice } from '../controls/Choice.tsx';
import { Page } from '../controls/Page.tsx';
import { wallTime } from '../controls/wall-time.ts';
import { send } from '../flow/commands.ts';
import { go } from '../shell/route.ts';
import { api, playing, status, useAnswer } from '../shell/rules.ts';

async function download(): Promise<string> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([await api.backUp()], { type: 'application/json' }));
  link.download = `runehand-${new Date().toLocaleDateString('sv')}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return `Your browser has been given ${link.download}. Keep it somewhere other than this phone.`;
}

function Arriving({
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

function Restore(): VNode {
  const [source, setSource] = useState({ text: '', pasted: false, turn: 0 });
  const [picks, setPicks] = useState<boolean[]>([]);
  const { text, pasted, turn } = source;
  const seen = useAnswer(`${turn}`, async () => (text.trim() ? api.inspect(text) : undefined));
  const take = (text: string, pasted: boolean): void => {
    setSource({ text, pasted, turn: turn + 1 });
    setPicks([]);
  };
  const arrivals = seen?.arrivals ?? [];
  const nothingNew = arrivals.length > 0 && playing.value && arrivals.every(({ fate }) => fate === 'identical');
  const report = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (seen) report.current?.scrollIntoView();
  }, [seen]);
  const picked = arrivals.flatMap((_, n) => (picks[n] ? n : []));
  const restore = (): Promise<void> =>
    send(
      (order) => api.restore(order, text, picked),
      () => go('#/'),
    );
  return (
    <>
      <h2>Restore</h2>
      <p class="hint">Restoring never overwrites anyone.</p>
      <label class="button file">
        Pick a backup file
        {/* No `accept`: iOS greys out files that it does not recognise. */}
        <input
          type="file"
          onChange={async ({ currentTarget }) => take((await currentTarget.files?.[0]?.text()) ?? '', false)}
        />
      </label>
      <textarea
        aria-label="Backup text"
        placeholder="Or paste a backup here"
        value={pasted ? text : ''}
        onInput={({ currentTarget }) => take(currentTarget.value, true)}
      />
      <div ref={report} aria-live="polite" class="stack">
        {seen?.refusal && <p class="refusal">{seen.refusal.why} Nothing has changed.</p>}
        {seen?.arrivals?.length === 0 && <p>This backup has nobody in it.</p>}
        <ul class="stack">
          {arrivals.map((arrival, n) => (
            <Arriving
              key={n}
              arrival={arrival}
              picked={picks[n]}
              onPick={(pick) => setPicks(Object.assign([...picks], { [n]: pick }))}
            />
          ))}
        </ul>
      </div>
      {nothingNew && <p>Everyone in this backup is already here.</p>}
      {arrivals.length > 0 && !nothingNew && (
        <button
          type="button"
          class="main"
          disabled={arrivals.some(({ here }, n) => here && picks[n] === undefined)}
          onClick={restore}
        >
          Restore
        </button>
      )}
    </>
  );
}

export function Backup(): VNode {
  const [said, setSaid] = useState('');
  const save = (): Promise<void> =>
    download().then(setSaid, (error: Error) => setSaid(`No backup was made: ${error.message || error.name}`));
  return (
    <Page title="Backup">
      {status.value?.shelved ? (
        <>
          <p>
            One file holds the whole shelf, with house spells and journals. A browser can clear its storage, so keep a
            copy.
          </p>
          <button type="button" class="main" onClick={save}>
            Download a backup
          </button>
          <p class="hint" aria-live="polite">
            {said}
          </p>
        </>
      ) : null}
      <Restore />
    </Page>
  );
}
