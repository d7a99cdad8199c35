import type { VNode } from 'preact';
import type { Entry, Recap } from '../../worker/types.ts';
import { ShareButton } from '../controls/device/ShareButton.tsx';
import { Link } from '../controls/layout/Buttons.tsx';
import { DeadEnd, Page } from '../controls/layout/Page.tsx';
import { useAnswer } from '../core/answers.ts';
import { api } from '../core/worker.ts';
import { headlineOf } from '../share/telling.ts';
import { JournalLine, Logged } from './Logged.tsx';
import { RemovedNote } from './Notes.tsx';

function dateOf(at: number): string {
  const date = new Date(at);
  if (!at || Number.isNaN(date.getTime())) return 'Some evening';
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(undefined, { weekday: 'short', day: 'numeric', month: 'short', year });
}

function nameOf({ began, current }: Recap): string {
  const hour = new Date().getHours();
  return !current ? dateOf(began) : hour >= 5 && hour < 17 ? 'Today' : 'Tonight';
}

/** The page may hold part of an evening. The heading is of the whole, and so comes a moment later. */
export function Evening({ lines }: { lines: Entry[][] }): VNode {
  const n = lines[0]?.[0]?.n ?? 0;
  const recap = useAnswer(`${n}`, () => api.recap(n));
  const name = recap ? nameOf(recap) : 'Evening';
  return (
    <div class="evening">
      <div class="heading">
        <h2 class={recap ? 'label' : 'unseen'}>{[name, !recap?.only && recap?.summary].filter(Boolean).join(' · ')}</h2>
        <Link kind="quiet" label="Recap" href={`#/journal?recap=${n}`} />
      </div>
      <ul>
        {lines.map((entries) => (
          <JournalLine key={entries.at(-1)?.n} entries={entries} />
        ))}
      </ul>
    </div>
  );
}

function Section({ title, entries }: { title: string; entries: Entry[] }): VNode | null {
  return entries.length ? (
    <div>
      <h2 class="label">{title}</h2>
      <ul>
        {entries.map((entry) => (
          <Logged key={entry.n} entry={entry} />
        ))}
      </ul>
    </div>
  ) : null;
}

const moment = (name: string, entry?: Entry): string[] =>
  entry
    ? [
        `${name} moment: ${entry.account.title}${entry.account.verdict ? ` (${entry.account.verdict.text})` : ''}. ${headlineOf(entry.account)}`.trim(),
      ]
    : [];

export function EveningRecap({ n }: { n: number }): VNode | null {
  const recap = useAnswer(`${n}`, () => api.recap(n));
  if (recap === undefined) return null;
  if (!recap)
    return <DeadEnd title="Recap" text="This journal has no such evening." way="Open the journal" link="#/journal" />;
  const { began, only, summary, figures, best, worst, notes } = recap;
  const title = dateOf(began);
  // Notes may hold what the rest of the table should not know, so they are not shared.
  const foot = (
    <ShareButton
      main
      account={{ title, headline: summary || 'A quiet evening', runes: (best ?? worst)?.account.runes, lines: [] }}
      details={[...moment('Best', best), ...moment('Worst', worst)]}
    />
  );
  return (
    <Page title={`Recap: ${nameOf(recap)}`} foot={foot}>
      {only && <p class="hint">This evening is very long, so only {only} of its entries are counted.</p>}
      <dl class="recap-figures">
        {figures.map(([name, figure]) => (
          <div key={name} class="card">
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Section title="Best moment" entries={best ? [best] : []} />
      <Section title="Worst moment" entries={worst ? [worst] : []} />
      <Section title="Notes" entries={notes} />
      <RemovedNote />
    </Page>
  );
}
