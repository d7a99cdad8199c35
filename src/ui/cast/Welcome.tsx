import type { VNode } from 'preact';
import { Install } from '../controls/device/Install.tsx';
import { Page } from '../controls/layout/Page.tsx';
import { WaysToStart } from '../controls/layout/StandIns.tsx';

export function Welcome(): VNode {
  const foot = (
    <div class="stack">
      <WaysToStart />
      <a class="button" href="#/fumble">
        Look up a fumble
      </a>
      <div class="actions">
        <a class="button" href="#/import">
          Import a sheet
        </a>
        <a class="button" href="#/backup">
          Restore a backup
        </a>
      </div>
    </div>
  );
  return (
    <Page title="Runehand" foot={foot}>
      <img class="emblem" src="icon.svg" alt="" width="96" height="96" />
      <p>
        Your sorcerer at the table: the chance, the dice and the fumble, with no signal. Everything stays on this phone.
      </p>
      <Install />
      <div class="links small">
        <a class="button quiet" href="#/take">
          I was handed a scroll
        </a>
        <a class="button quiet" href="#/about">
          About and credits
        </a>
      </div>
    </Page>
  );
}
