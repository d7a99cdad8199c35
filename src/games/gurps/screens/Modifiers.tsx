import type { ComponentChildren, VNode } from 'preact';
import { LinkNumber } from '../../../ui/controls/LinkFields.tsx';
import { GmModifier } from '../../../ui/controls/Modifier.tsx';
import { Panel } from '../../../ui/controls/Panel.tsx';
import { Quiet } from '../../../ui/controls/Quiet.tsx';
import { openPanel } from '../../../ui/core/route.ts';

/** The button for the GM's say in a GURPS draft, and the panel that it opens. */
export function Modifiers({ free, children }: { free?: boolean; children?: ComponentChildren }): VNode {
  return (
    <>
      <Quiet label="Modifiers" onClick={() => openPanel('modifiers')} />
      <Panel id="modifiers" title="Modifiers">
        <GmModifier game="gurps" />
        {!free && <LinkNumber label="GM’s price in energy" param="cost" most={999_999} />}
        {children}
      </Panel>
    </>
  );
}
