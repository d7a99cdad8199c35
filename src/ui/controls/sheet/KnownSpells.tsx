import type { ComponentChildren, VNode } from 'preact';
import { openPanel } from '../../core/route.ts';
import { Panel } from '../layout/Panel.tsx';
import '../runes/picking-styles.ts';

/** The spells that a new sorcerer has so far, and the way to the picker that is given as its child. */
export function KnownSpells({ names, children }: { names: string[]; children: ComponentChildren }): VNode {
  return (
    <>
      {names.length > 0 && <p>You know {names.join(', ')}.</p>}
      <button type="button" class="second pick-spells" onClick={() => openPanel('learn')}>
        Pick spells
      </button>
      <Panel id="learn" title="Which spells?" cancels>
        {children}
      </Panel>
    </>
  );
}
