import type { VNode } from 'preact';
import { Install } from '../controls/Install.tsx';
import { Empty, Page } from '../controls/Page.tsx';
import { send } from '../flow/commands.ts';
import { api, status } from '../shell/rules.ts';
import { shield } from '../shell/shield.ts';

export function trySamples(then?: () => void): void {
  shield();
  send((order) => api.trySamples(order), then);
}

function Ways(): VNode {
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

/** Stands in for a screen that needs someone in play. */
export function NoSorcerer({ title }: { title: string }): VNode {
  return (
    <Empty title={title} text="This needs a sorcerer in play. Make your own, or borrow Tim.">
      <Ways />
    </Empty>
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

/** Stands in for a screen of a tradition that nobody in play practises. */
export function NotPractised({ name }: { name: string }): VNode {
  return (
    <Empty title={name} text={`This needs a sorcerer of ${name} in play. One is among the samples.`}>
      <a class="button main" href="#/shelf">
        Go to the shelf
      </a>
    </Empty>
  );
}
