import type { VNode } from 'preact';
import { GURPS_RULES } from '../../../games/gurps/screens/modules.ts';
import { Check } from '../../controls/Choice.tsx';
import { Form, FormNumber } from '../../controls/Fields.tsx';
import { DeadEnd, Page } from '../../controls/Page.tsx';
import { Panel } from '../../controls/Panel.tsx';
import { Quiet } from '../../controls/Quiet.tsx';
import { useLastSeen, useView } from '../../core/answers.ts';
import { act, begin, freshId } from '../../core/commands.ts';
import { useKept } from '../../core/kept.ts';
import { intent, SATCHEL } from '../../core/modules.ts';
import { go, openPanel, route } from '../../core/route.ts';
import { shield } from '../../core/shield.ts';
import { GoodsCard } from './Goods.tsx';
import { ThingForm } from './ThingForm.tsx';

function give(id: number, count: number): void {
  const giving = freshId();
  shield();
  act(intent(SATCHEL, 'give', { id, count, giving }), { after: () => go(`#/given/${giving}`, 'replaceState') });
}

function HowMany({ id, most }: { id: number; most: number }): VNode {
  const [count, setCount] = useKept(`give/${id}`, 1, most);
  return (
    <Form onSubmit={() => give(id, count)}>
      <FormNumber
        label={`How many, of ${most}`}
        least={1}
        most={most}
        value={count}
        onChange={(value) => setCount(value)}
      />
      <button type="submit" class="main">
        Give {count}
      </button>
    </Form>
  );
}

export function Thing({ id }: { id: number }): VNode | null {
  const now = useView(SATCHEL, 'oneThing', { id });
  const last = useLastSeen(now);
  const view = route.value.panel === undefined ? now : last;
  if (view === undefined) return null;
  if (view === null)
    return (
      <DeadEnd
        title="Not in the satchel"
        text="It has been used, given or thrown away."
        way="Open the satchel"
        link="#/satchel"
      />
    );
  const { thing, particulars, title, mine, link } = view;
  const foot = (
    <div class="actions">
      <button type="button" class="second" onClick={() => (thing.count > 1 ? openPanel('give') : give(id, 1))}>
        Hand over
      </button>
      {link && (
        <a class="button main" href={link}>
          Activate
        </a>
      )}
    </div>
  );
  return (
    <Page title={title} foot={foot}>
      <GoodsCard goods={view} />
      <Check label="I made this" checked={mine} onChange={(on) => act(intent(SATCHEL, 'setMaker', { id, mine: on }))} />
      <div class="links">
        <Quiet label="Read its runes" onClick={() => begin(intent(GURPS_RULES, 'readRunes', { id }))} />
        {thing.form === 'item' && <Quiet label="It is hit" onClick={() => begin(intent(GURPS_RULES, 'hit', { id }))} />}
        <Quiet label="Edit" onClick={() => openPanel('edit')} />
        <Quiet
          label="Throw away"
          onClick={() => act(intent(SATCHEL, 'throwAway', { id }), { after: () => go('#/satchel', 'replaceState') })}
        />
      </div>
      <Panel id="give" title={`Hand over ${thing.name}`} cancels>
        <HowMany id={id} most={thing.count} />
      </Panel>
      <Panel id="edit" title={thing.name} cancels>
        <ThingForm thing={{ id, particulars, form: thing.form }} />
      </Panel>
    </Page>
  );
}
