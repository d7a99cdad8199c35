import type { VNode } from 'preact';
import type { TraditionId } from '../../worker/types.ts';
import { Page } from '../controls/Page.tsx';
import { Places } from '../controls/Places.tsx';
import { playing } from '../core/worker.ts';
import { TRADITIONS } from '../traditions.ts';

/** The Runes tab, for a sorcerer of several traditions or for nobody. */
export function Runes(): VNode {
  const ids = playing.value?.traditions ?? (Object.keys(TRADITIONS) as TraditionId[]);
  return (
    <Page title="Runes">
      {!playing.value && <p class="hint">With nobody in play, these are books and calculators.</p>}
      {ids.map((id) => (
        <section key={id} class="card">
          <h2>{TRADITIONS[id].name}</h2>
          <Places of={[id]} />
        </section>
      ))}
    </Page>
  );
}
