import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PoolView } from '../../worker/types.ts';
import { Choice } from '../controls/Choice.tsx';
import { Form, FormNumber, NumberField } from '../controls/Fields.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Quiet } from '../controls/Quiet.tsx';
import { Select } from '../controls/Select.tsx';
import { signed } from '../controls/signed.ts';
import { useView } from '../core/answers.ts';
import { act, freshId, turnBack } from '../core/commands.ts';
import { useKept } from '../core/kept.ts';
import { COMMON, intent } from '../core/modules.ts';
import { close } from '../core/route.ts';
import { playing, revision } from '../core/worker.ts';

function Pool({ pool }: { pool: PoolView }): VNode {
  const [run] = useState(freshId);
  const adjust = (by: number | 'full'): VNode => (
    <button type="button" key={by} onClick={() => act(intent(COMMON, 'adjust', { pool: pool.id, by }), { run })}>
      {by === 'full' ? (pool.reset ?? 'Full') : signed(by)}
    </button>
  );
  return (
    <>
      <p aria-live="polite">
        <b class="large">{pool.left}</b> of {pool.most} {pool.unit}
        {pool.stored && ` in ${pool.name}`} <span class="bad">{pool.warning}</span>
      </p>
      <div class="nudges">{([-5, -1, 1, 5, 'full'] as const).map(adjust)}</div>
    </>
  );
}

const PACES = [
  { id: false, label: 'Active' },
  { id: true, label: 'Resting' },
];

function Clock(): VNode | null {
  const clock = useView(COMMON, 'clock', null);
  const [resting, setResting] = useState(false);
  const [times, setTimes] = useKept<number | null>('times', null, revision.value);
  const [values, setValues] = useKept<number[] | undefined>('date', undefined, revision.value);
  if (!clock) return null;
  if (values) {
    const set = (n: number, value: number): void => setValues(values.with(n, value));
    return (
      <Form onSubmit={() => act(intent(COMMON, 'setDate', { values }), { after: () => setValues(undefined) })}>
        <div class="fields two">
          {clock.parts.map(({ name, names, first }, n) =>
            names ? (
              <Select
                key={name}
                label={name}
                options={names.map((label, id) => ({ id, label }))}
                value={values[n] ?? 0}
                onPick={(value) => set(n, value)}
              />
            ) : (
              <FormNumber
                key={name}
                label={name}
                least={first}
                most={99_999}
                value={values[n] ?? 0}
                onChange={(value) => set(n, value)}
              />
            ),
          )}
        </div>
        <button type="submit" class="main">
          Set it
        </button>
      </Form>
    );
  }
  return (
    <>
      <p aria-live="polite">{clock.date}</p>
      <Choice name="Pace" options={PACES} value={resting} onPick={setResting} />
      <div class="fields">
        {clock.steps.map((step) => (
          <button
            type="button"
            key={step}
            onClick={() =>
              act(intent(COMMON, 'wait', { step, times: times ?? 1, resting }), { after: () => setTimes(null) })
            }
          >
            {step}
          </button>
        ))}
      </div>
      <div class="heading">
        <NumberField
          label="Times, for any amount"
          least={1}
          most={9999}
          placeholder="1"
          value={times}
          onChange={setTimes}
        />
        <Quiet label="Set the date" onClick={() => setValues(clock.values)} />
      </div>
      <a class="button quiet" href="#/downtime">
        Downtime
      </a>
    </>
  );
}

/** What the top bar opens, and the question that can come before an Undo. */
export function TopPanels(): VNode {
  const { pools = [], undo } = playing.value ?? {};
  return (
    <>
      {pools.map((pool) => (
        <Panel key={pool.id} id={`top:${pool.id}`} title={pool.name}>
          <Pool pool={pool} />
        </Panel>
      ))}
      <Panel id="top:stored" title="Stored MP">
        {pools.map((pool) => pool.stored && <Pool key={pool.id} pool={pool} />)}
      </Panel>
      <Panel id="top:clock" title="The clock">
        <Clock />
      </Panel>
      <Panel id="top:undo" title={undo?.beforeUndo ?? ''} done="Yes: leave it given">
        <p>Undo cannot reach another phone. If it was taken, you would both have it.</p>
        <button type="button" class="second" onClick={() => close(() => undo && turnBack('undo', undo.n, true))}>
          No: undo the gift
        </button>
      </Panel>
    </>
  );
}
