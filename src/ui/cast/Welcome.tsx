import type { VNode } from 'preact';
import { Install } from '../controls/Install.tsx';
import { Page } from '../controls/Page.tsx';
import { send } from '../core/commands.ts';
import { shield } from '../core/shield.ts';
import { api, status } from '../core/worker.ts';

export function trySamples(then?: () => void): void {
  shield();
  send((command) => api.trySamples(command), then);
}

export function Ways(): VNode {
  return (
    <>
      <a class="button main" href="#/new">
        Make a sorcerer
      </a>
      <button type="button" class="second" onClick={() => trySamples(shield)}>
        Try a sample
      </button>
      {status.value?.shelved ? (
        <a class="button" href="#/shelf">
          Pick from the shelf
        </a>
      ) : null}
    </>
  );
}

export function Welcome(): VNode {
  const foot = (
    <div class="stack">
      <Ways />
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
      <a class="button quiet" href="#/about">
        About and credits
      </a>
    </Page>
  );
}
