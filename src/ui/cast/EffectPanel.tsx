import type { VNode } from 'preact';
import type { Running } from '../../worker/types.ts';
import { ChangeFields } from '../controls/fields/ChangeFields.tsx';
import { Choice } from '../controls/fields/Choice.tsx';
import { Form, Submit } from '../controls/fields/Fields.tsx';
import { Panel } from '../controls/layout/Panel.tsx';
import { act, startAction } from '../core/commands.ts';
import { useKept } from '../core/kept.ts';
import { COMMON, FIGHT, intent } from '../core/modules.ts';
import { close } from '../core/route.ts';
import { Offers } from '../flow/Offers.tsx';

function ChangeForm({ effect: { id, change: was } }: { effect: Running }): VNode {
  const [change, setChange, forget] = useKept(`change/${id}`, was);
  const save = (): Promise<void> => act(intent(FIGHT, 'setChange', { id, change }), { saved: forget, after: close });
  return (
    <Form onSubmit={save}>
      <ChangeFields value={change} onChange={setChange} />
      {(change || was) && <Submit label="Save" />}
    </Form>
  );
}

export function EffectPanel({ effect }: { effect: Running }): VNode {
  const { id, name, detail, left, ends, offers, mine, choices } = effect;
  return (
    <Panel id={`effect:${id}`} title={name}>
      <p>
        {[detail, left].filter(Boolean).join(' · ')} <small>{ends}</small>
      </p>
      <Offers
        offers={offers}
        onTake={(offer, appRolls) => startAction(intent(COMMON, 'rollFor', { id, offer }), appRolls)}
      />
      {choices.map(({ name, now, options }) => (
        <Choice
          key={name}
          label={name}
          options={options}
          value={now}
          onChange={(id) => options.map((each) => each.id === id && act(each.intent))}
        />
      ))}
      {mine && <ChangeForm effect={effect} />}
    </Panel>
  );
}
