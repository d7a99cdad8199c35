import type { VNode } from 'preact';
import { GmModifier } from '../../../ui/controls/draft/Modifier.tsx';
import { LinkNumber } from '../../../ui/controls/fields/LinkFields.tsx';
import { Panel } from '../../../ui/controls/layout/Panel.tsx';
/** The GM's say in a draft that has nothing more to it.  */
export function ModifiersPanel(): VNode {
  return (
    <Panel id="modifiers" title="Modifiers">
      <GmModifier game="d100" />
      <LinkNumber label="GM’s price in MP" param="cost" />
    </Panel>
  );
}
