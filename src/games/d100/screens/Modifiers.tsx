import type { VNode } from 'preact';
import { LinkNumber } from '../../../ui/controls/LinkFields.tsx';
import { GmModifier } from '../../../ui/controls/Modifier.tsx';
import { Panel } from '../../../ui/controls/Panel.tsx';
/** The GM's say in a draft that has nothing more to it.  */
export function ModifiersPanel(): VNode {
  return (
    <Panel id="modifiers" title="Modifiers">
      <GmModifier game="d100" />
      <LinkNumber label="GM’s price in MP" param="cost" />
    </Panel>
  );
}
