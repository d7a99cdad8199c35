import type { ComponentChildren, VNode } from 'preact';
import { GmModifier } from '../../../ui/controls/draft/Modifier.tsx';
import { LinkNumber } from '../../../ui/controls/fields/LinkFields.tsx';
import { Quiet } from '../../../ui/controls/layout/Buttons.tsx';
import { Panel } from '../../../ui/controls/layout/Panel.tsx';

export function Modifiers({ free, children }: { free?: boolean; children?: ComponentChildren }): VNode {
  return (
    <>
      <Quiet label="Modifiers" opens="modifiers" />
      <Panel id="modifiers" title="Modifiers">
        <GmModifier game="gurps" />
        {!free && <LinkNumber label="GM’s price in energy" param="cost" most={999_999} />}
        {children}
      </Panel>
    </>
  );
}
