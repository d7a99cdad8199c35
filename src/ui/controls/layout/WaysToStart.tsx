import type { VNode } from 'preact';
import { send } from '../../core/commands.ts';
import { shield } from '../../core/shield.ts';
import { api, status } from '../../core/worker.ts';

export function trySamples(then?: () => void, tradition?: string): void {
  shield();
  send((command) => api.trySamples(command, tradition), then);
}

export function WaysToStart(): VNode {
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
