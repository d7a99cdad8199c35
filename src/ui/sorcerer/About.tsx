import type { VNode } from 'preact';
import { version } from '../../../package.json';
import { offlineReady } from '../../pwa/update.ts';
import { Page } from '../controls/Page.tsx';

const CREDITS = [
  ['Rune-Based Sorcery', 'Ken McKinney, 1991, for RuneQuest 3'],
  ['Runic Sorcery', 'Peter Maranci, 1993, for RuneQuest 3, from first ideas by Bill Moodey'],
  ['A New Sorcery', 'Clint Staples, for Legend'],
  ['Éran Rune Magic', 'The Éran campaign wiki, for GURPS 4e'],
  ['Rage’s Rune Rules', 'Chad Underkoffler, 1997, for GURPS 3e'],
];

export function About(): VNode {
  return (
    <Page title="About">
      <p>Runehand is unofficial, free fan work. It has no server, no account and no tracking.</p>
      <h2>The magic systems and their authors</h2>
      <ul class="stack">
        {CREDITS.map(([system, author]) => (
          <li key={system} class="card">
            <b>{system}</b> <small>{author}</small>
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
