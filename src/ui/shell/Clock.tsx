import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice, Select } from '../controls/fields/Choice.tsx';
import { Form, FormNumber, NumberField, Submit } from '../controls/fields/Fields.tsx';
import { Button, Link, Quiet } from '../controls/layout/Buttons.tsx';
import { act } from '../core/commands.ts';
import { useKept } from '../core/kept.ts';
import { COMMON, intent, useView } from '../core/modules.ts';
import { revision } from '../core/worker.ts';

const PACES = [
  { id: false, label: 'Active' },
  { id: true, label: 'Resting' },
];

export function Clock({ toRest = false }: { toRest?: boolean }): VNode | null {
  const clock = useView(COMMON, 'clock', null);
  const [resting, setResting] = useState(toRest);
  const [times, setTimes] = useKept<number | null>('times', null, revision.value);
  const [values, setValues] = useKept<number[] | undefined>('date', undefined, revision.value);
  if (!clock) return null;
  if (values) {
    const namesOf = (n: number, given: number[]): readonly string[] | undefined =>
      clock.parts[n]?.namesAfter?.[given[n - 1] ?? -1] ?? clock.parts[n]?.names;
    const set = (n: number, value: number): void =>
      setValues(
        values.with(n, value).map((each, at, next) => Math.min(each, (namesOf(at, next)?.length ?? Infinity) - 1)),
      );
    return (
      <Form onSubmit={() => act(intent(COMMON, 'setDate', { values }), { after: () => setValues(undefined) })}>
        <div class="fields two">
          {clock.parts.map(({ name, names, first }, n) =>
            names ? (
              <Select
                key={name}
                label={name}
                options={(namesOf(n, values) ?? names).map((label, id) => ({ id, label }))}
                value={values[n] ?? 0}
                onChange={(value) => set(n, value)}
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
        <Submit label="Set it" />
      </Form>
    );
  }
  return (
    <>
      <p aria-live="polite">{clock.date}</p>
      <Choice label="Pace" options={PACES} value={resting} onChange={setResting} />
      <div class="chips">
        {clock.steps.map((step) => (
          <Button
            key={step}
            label={step}
            onClick={() =>
              act(intent(COMMON, 'wait', { step, times: times ?? 1, resting }), { after: () => setTimes(null) })
            }
          />
        ))}
      </div>
      <div class="heading">
        <NumberField
          label="Times"
          least={1}
          most={9999}
          placeholder="1 step at a tap"
          value={times}
          onChange={setTimes}
        />
        <Quiet label="Set the date" onClick={() => setValues(clock.values)} />
      </div>
      <Link kind="quiet" label="Downtime" href="#/downtime" />
    </>
  );
}
