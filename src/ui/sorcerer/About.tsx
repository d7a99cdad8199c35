import type { VNode } from 'preact';
import { version } from '../../../package.json';
import { offlineReady } from '../../pwa/update.ts';
import { Page } from '../controls/layout/Page.tsx';
import { useTraditions } from '../core/screens.ts';

export function About(): VNode {
  return (
    <Page title="About">
      <p>Runehand is unofficial, free fan work. It has no server, no account and no tracking.</p>
      <h2>The magic systems and their authors</h2>
      <ul class="stack">
        {useTraditions().map(({ name, credit }) => (
          <li key={name} class="card">
            <b>{name}</b> <small>{credit}</small>
          </li>
        ))}
      </ul>
      <p>
        The rules are theirs. The summaries, the rulings and the drawings of the runes are ours, and so are any
        mistakes.
      </p>
      <p>
        RuneQuest, Glorantha, Legend and GURPS belong to their owners. Neither they nor the authors have approved this
        app.
      </p>
      <p class="hint">
        Version {version}
        {offlineReady.value && ' · ready offline'}
      </p>
    </Page>
  );
}
