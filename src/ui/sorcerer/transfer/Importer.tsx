import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Choices, Examined } from '../../../worker/types.ts';
import { Page } from '../../controls/Page.tsx';
import { wallTime } from '../../controls/wall-time.ts';
import { useAnswer } from '../../core/answers.ts';
import { act, draftIsSound, send } from '../../core/commands.ts';
import { useKept } from '../../core/kept.ts';
import { lazy } from '../../core/lazy.tsx';
import { intent, PACKS } from '../../core/modules.ts';
import { go, route } from '../../core/route.ts';
import { shield } from '../../core/shield.ts';
import { api, playing } from '../../core/worker.ts';
import { Arriving } from './Arriving.tsx';
import { SheetPreview } from './SheetPreview.tsx';
import { useProgress, Working } from './Working.tsx';

const Scanner = lazy(async () => (await import('../../controls/Scanner.tsx')).Scanner);

/** Anything shorter is read before a progress bar could be seen. */
const LONG = 100_000;
const MOST_BYTES = 250_000_000;

function Pack({ seen: { pack, changes, older, forOthers } }: { seen: Extract<Examined, { kind: 'pack' }> }): VNode {
  return (
    <>
      <h2>
        The house pack of {pack.name} <small>made {wallTime(pack.made)}</small>
      </h2>
      {changes && <p>For the book of {playing.value?.name}.</p>}
      {forOthers && <p class="warning">Some of it is for rules that this sorcerer does not use.</p>}
      {older && <p class="warning">This is older than the one that you last took.</p>}
      <ul>
        {changes?.slice(0, 300).map((change, n) => (
          <li key={n}>{change}</li>
        ))}
      </ul>
    </>
  );
}

/** Why the button must wait, if it must. */
function holdUp(seen: Examined, picks: boolean[]): string | undefined {
  if (seen.kind === 'sheet') return seen.sheet.unsettled;
  if (seen.kind === 'pack') {
    if (!seen.changes)
      return 'A house pack joins a sorcerer’s book. Put one in play first. On an iPhone, paste this link in the installed app.';
    return seen.changes.length ? undefined : 'You already have everything in this pack.';
  }
  if (seen.kind !== 'backup') return;
  if (!seen.arrivals.length) return 'This backup has nobody in it.';
  if (playing.value && seen.arrivals.every(({ fate }) => fate === 'identical'))
    return 'Everyone in this backup is already here.';
  if (seen.arrivals.some(({ here }, n) => here && picks[n] === undefined)) return 'Pick which copy to play.';
}

interface Props {
  title: string;
  field: string;
  button: string;
  children: ComponentChildren;
}

/** Takes a sheet, a GCS file, a house pack or a backup, and shows what it would do before doing it. */
export function Importer({ title, field, button, children }: Props): VNode {
  const [typed, setTyped, forget] = useKept<{ text: string; choices: Choices }>(field, {
    text: route.value.params.code ?? '',
    choices: {},
  });
  // A file is not typed, and may be huge, so it is not kept.
  const [file, setFile] = useState<{ text: string; choices: Choices; fault: string }>();
  const [turn, setTurn] = useState(0);
  const { text, choices } = file ?? typed;
  const setChoices = (next: Choices): void =>
    file ? setFile({ ...file, choices: next }) : setTyped({ text, choices: next });
  const [picks, setPicks] = useState<boolean[]>([]);
  const [scanning, setScanning] = useState(false);
  const [working, setWorking] = useState(false);
  const shown = !file;
  const [progress, listen] = useProgress();
  const long = text.length > LONG;
  const answer = useAnswer(JSON.stringify([turn, choices]), async () => ({
    turn,
    ...(text.trim() ? await api.examine(text, choices, long ? listen() : undefined) : {}),
  }));
  const { seen, refusal } = answer ?? {};
  const reading = answer?.turn !== turn;
  const take = (next: string, inField: boolean, why = ''): void => {
    if (inField) setTyped({ text: next, choices: {} });
    setFile(inField ? undefined : { text: next, choices: {}, fault: why });
    setTurn(turn + 1);
    setPicks([]);
    setScanning(false);
  };
  const open = async (picked?: File): Promise<void> => {
    if (picked && picked.size > MOST_BYTES) take('', false, 'This is over 250 MB, the most that Runehand opens.');
    else if (picked) take(await picked.text(), false);
  };
  const report = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (seen && (!shown || seen.kind !== 'sheet')) report.current?.scrollIntoView();
  }, [answer?.turn]);

  const bringIn = async (): Promise<void> => {
    if (!draftIsSound()) return;
    shield();
    setWorking(true);
    const picked = picks.flatMap((pick, n) => (pick ? n : []));
    const leave = (link: string): void => {
      if (shown) forget();
      go(link);
    };
    if (seen?.kind === 'gift') leave(`#/take?code=${encodeURIComponent(text)}`);
    else if (seen?.kind === 'pack') await act(intent(PACKS, 'take', seen.pack), { after: () => leave('#/') });
    else
      await send(
        (command) => api.bringIn(command, text, { ...choices, picked }, listen()),
        () => leave('#/'),
      );
    setWorking(false);
  };
  const why = file?.fault || refusal?.why || (seen && holdUp(seen, picks));
  const foot = (
    <div class="stack">
      <div aria-live="polite">{why && <p class="refusal">{why}</p>}</div>
      {(working || (reading && long)) && <Working progress={progress} />}
      <button type="button" class="main" disabled={!seen || Boolean(why) || working || reading} onClick={bringIn}>
        {button}
      </button>
    </div>
  );
  return (
    <Page title={title} foot={foot}>
      {children}
      <textarea
        aria-label={field}
        placeholder="Paste it here"
        value={shown ? text : ''}
        onInput={({ currentTarget }) => take(currentTarget.value, true)}
      />
      <div class="nudges">
        <label class="button file">
          Open a file
          {/* No `accept`: iOS greys out files that it does not recognise. */}
          <input type="file" onChange={({ currentTarget }) => open(currentTarget.files?.[0])} />
        </label>
        <button type="button" onClick={() => setScanning(!scanning)}>
          {scanning ? 'Stop the camera' : 'Scan a code'}
        </button>
      </div>
      {scanning && <Scanner onRead={(code) => take(code, true)} />}
      <div ref={report} class="stack">
        {seen?.kind === 'sheet' && <SheetPreview sheet={seen.sheet} choices={choices} onChange={setChoices} />}
        {seen?.kind === 'pack' && <Pack seen={seen} />}
        {seen?.kind === 'gift' && <p>This is something being handed over.</p>}
        {seen?.kind === 'backup' && seen.damaged.length > 0 && (
          <p class="warning">
            Damaged when this was made: {seen.damaged.join(', ')}. What was sound, or had a good snapshot, is here.
          </p>
        )}
        {seen?.kind === 'backup' && (
          <ul class="stack">
            {seen.arrivals.map((arrival, n) => (
              <Arriving
                key={n}
                arrival={arrival}
                picked={picks[n]}
                onPick={(pick) => setPicks(Object.assign([...picks], { [n]: pick }))}
              />
            ))}
          </ul>
        )}
      </div>
    </Page>
  );
}

export function Import(): VNode {
  return (
    <Importer title="Import" field="Character text" button="Import">
      <p class="hint">
        A character sheet as text, a GURPS Character Sheet file, a house pack or a backup. Nobody is overwritten.
      </p>
    </Importer>
  );
}
