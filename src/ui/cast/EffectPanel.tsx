import type { VNode } from 'preact';
import type { Running } from '../../worker/types.ts';
import { Panel } from '../controls/Panel.tsx';
import { begin } from '../core/commands.ts';
import { COMMON, intent } from '../core/modules.ts';
import { Offers } from '../flow/Offers.tsx';

export function EffectPanel({ effect: { id, name, detail, left, ends, offers } }: { effect: Running }): VNode {
  return (
    <Panel id={`effect:${id}`} title={name}>
      <p>
        {[detail, left].filter(Boolean).join(' · ')} <small>{ends}</small>
      </p>
      <Offers offers={offers} onTake={(offer, appRolls) => begin(intent(COMMON, 'rollFor', { id, offer }), appRolls)} />
    </Panel>
  );
}
