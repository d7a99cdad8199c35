import type { VNode } from 'preact';
import { Choice } from '../../../ui/controls/fields/Choice.tsx';
import { Form, Submit, TextField } from '../../../ui/controls/fields/Fields.tsx';
import { Quiet } from '../../../ui/controls/layout/Buttons.tsx';
import { Panel } from '../../../ui/controls/layout/Panel.tsx';
import { act } from '../../../ui/core/commands.ts';
import { useForm, useLastSeen, useSeen } from '../../../ui/core/kept.ts';
import { intent, useView } from '../../../ui/core/modules.ts';
import { close } from '../../../ui/core/route.ts';
import type { Description } from '../definition.ts';
import { RULES } from './modules.ts';
import { KINDS } from './PhraseEditor.tsx';

function DescriptionForm({ id, now }: { id: number; now: Description }): VNode {
  const seen = useSeen('The inscription', now);
  const { draft, set, field, forget } = useForm(`describe/${id}`, now);

  return (
    <Form onSubmit={() => act(intent(RULES, 'describe', { id, next: draft }), { seen, saved: forget, after: close })}>
      <TextField
        label="What it does, in your words"
        most={200}
        value={draft.says ?? ''}
        onChange={(says) => set({ says })}
      />
      <Choice label="Kind of effect" options={KINDS} {...field('kind')} />
      <Submit label="Save" />
    </Form>
  );
}

export function Describe({ id }: { id: number }): VNode | null {
  const now = useLastSeen(useView(RULES, 'description', { id }));
  if (!now) return null;
  return (
    <>
      <Quiet label="What it does" opens="describe" />
      <Panel id="describe" title="What it does" cancels>
        <DescriptionForm id={id} now={now} />
      </Panel>
    </>
  );
}
