import type { VNode } from 'preact';
import type { Entry } from '../../worker/types.ts';
import { Page } from '../controls/Page.tsx';
import { Quiet } from '../controls/Quiet.tsx';
import { useFirst } from '../controls/Soon.tsx';
import { NoSorcerer } from '../controls/StandIns.tsx';
import { wallTime } from '../controls/wall-time.ts';
import { useAnswer } from '../core/answers.ts';
import { turnBack } from '../core/commands.ts';
import { route, showFlow } from '../core/route.ts';
import { api, playing } from '../core/worker.ts';
import { AccountLines } from '../flow/AccountLines.tsx';

function Turn({ way, label }: { way: 'undo' | 'redo'; label: string }): VNode {
  const next = playing.value?.[way];
  return (
    <button
      type="button"
      class="second"
      aria-label={label}
      aria-describedby={way}
      disabled={!next}
      onClick={() => next && turnBack(way, next.n)}
    >
      <span>
        {label} <small id={way}>{next?.title}</small>
      </span>
    </button>
  );
}

function Logged({ entry }: { entry: Entry }): VNode {
  const { n, at, when, state, account } = entry;
  const { slot = '', open } = playing.value ?? {};
  return (
    <li class={`card entry one-of-many ${state}`}>
      <h2>
        {account.title}
        {account.verdict && <span class={account.verdict.tone}> · {account.verdict.text}</span>}
        {state !== 'done' && ` · ${state}`}
      </h2>
      {account.headline && !account.verdict?.total && <b>{account.headline}</b>}
      <small>{at !== 0 && `${when} · ${wallTime(at)}`}</small>
      <AccountLines {...entry} />
      {state === 'done' &&
        (account.verdict || account.headline || account.lines.some(({ kind }) => kind === 'die')) &&
        !open && <Quiet label="Open it again" onClick={() => showFlow({ slot, entry: n })} />}
    </li>
  );
}

export function Journal(): VNode | null {
  const upTo = Number(route.value.params.to) || undefined;
  const page = useAnswer(`${upTo}`, () => api.journal(upTo));
  const entries = useFirst(page?.entries, 5);
  if (!playing.value) return <NoSorcerer title="Journal" />;
  if (!page) return null;
  const leaf = (label: string, to?: number): VNode | null =>
    to ? (
      <a class="button quiet" href={`#/journal?to=${to}`}>
        {label}
      </a>
    ) : null;
  const { undo, redo } = playing.value;
  const foot = (
    <div class="actions">
      <Turn way="undo" label="Undo" />
      <Turn way="redo" label="Redo" />
      <p class="unseen" aria-live="polite">
        {redo ? `Undone: ${redo.title}` : undo && `Latest: ${undo.title}`}
      </p>
    </div>
  );
  return (
    <Page key={upTo} title="Journal" foot={foot}>
      {leaf('Later entries', page.later)}
      {!page.entries.length && <p>Nothing yet. Cast a spell, and its dice and arithmetic will be here.</p>}
      <ul class="stack">
        {entries.map((entry) => (
          <Logged key={entry.n} entry={entry} />
        ))}
      </ul>
      {leaf('Earlier entries', page.earlier)}
    </Page>
  );
}
