import type { VNode } from 'preact';
import { GmModifier } from '../../../ui/controls/draft/Modifier.tsx';
import { LinkChoice, LinkNumber } from '../../../ui/controls/fields/LinkFields.tsx';
import { Quiet } from '../../../ui/controls/layout/Buttons.tsx';
import { Panel } from '../../../ui/controls/layout/Panel.tsx';
import { act } from '../../../ui/core/commands.ts';
import { intent } from '../../../ui/core/modules.ts';
import { edit } from '../../../ui/core/route.ts';
import type { Paying } from '../definition.ts';
import { D100_RULES } from './modules.ts';

export function Spending({ paying }: { paying?: Paying }): VNode | null {
  if (!paying) return null;
  const { shares, pools } = paying;
  const earlier = (id: string): Promise<void> =>
    act(intent(D100_RULES, 'spendEarlier', { id }), { after: () => edit({ pay: null }) });
  return (
    <>
      <Quiet label={`Pays ${shares}`} opens="spending" />
      <Panel id="spending" title="Order of spending">
        <ul>
          {pools.map(({ id, label }, n) => (
            <li key={id} class="pair running">
              <span>
                {n + 1}. {label}
              </span>
              <Quiet label="Move up" name={`Move up ${label}`} disabled={!n} onClick={() => earlier(id)} />
            </li>
          ))}
        </ul>
        <p class="hint">This order holds for every cast. Your own last point is kept while a store can pay.</p>
        <LinkChoice labelled name="Pay first from" param="pay" options={pools} />
        <p class="hint">That is for this draft alone.</p>
      </Panel>
    </>
  );
}

export function Modifiers(): VNode {
  return (
    <>
      <Quiet label="Modifiers" opens="modifiers" />
      <Panel id="modifiers" title="Modifiers">
        <GmModifier game="d100" />
        <LinkNumber label="GM’s price in MP" param="cost" />
      </Panel>
    </>
  );
}
