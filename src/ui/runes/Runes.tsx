import type { VNode } from 'preact';
import { Page } from '../controls/layout/Page.tsx';
import { Places } from '../controls/layout/Places.tsx';
import { usePractised, useTraditions } from '../core/screens.ts';
import { playing } from '../core/worker.ts';

/** The Runes tab leads here for a sorcerer of several traditions, or for nobody. */
export function Runes(): VNode {
  const [all, practised] = [useTraditions(), usePractised()];
  return (
    <Page title="Runes">
      {!playing.value && <p class="hint">With nobody in play, these are books and calculators.</p>}
      {playing.value && !practised.length && (
        <p>
          You practise no tradition, and need none to use a scroll from your satchel. To learn one, tick it on the
          Sorcerer tab.
        </p>
      )}
      {(playing.value ? practised : all).map(({ id, name }) => (
        <section key={id} class="card">
          <h2>{name}</h2>
          <Places of={[id]} />
        </section>
      ))}
    </Page>
  );
}
