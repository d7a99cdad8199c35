import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { usePainted } from '../layout/AfterPaint.tsx';

const MANY = 50;

interface Props<Id> {
  label: string;
  options: readonly { id: Id; label: string }[];
  value: Id;
  onPick: (id: Id) => void;
}

/** One of many. */
export function Select<Id>({ label, options, value, onPick }: Props<Id>): VNode {
  const id = useId();
  const picked = options.findIndex((option) => option.id === value);
  const labels = options.map((option) => option.label);
  const whole = usePainted() || options.length <= MANY;
  // A veteran's list is hundreds long: it is drawn after the screen, and not again at each tap.
  const listed = useMemo(
    () =>
      labels.map(
        (text, n) =>
          (whole || n === picked) && (
            <option key={n} value={n}>
              {text}
            </option>
          ),
      ),
    [JSON.stringify(labels), whole || picked],
  );
  const pick = (option?: { id: Id }): void => option && onPick(option.id);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={picked} onChange={({ currentTarget }) => pick(options[Number(currentTarget.value)])}>
        {listed}
      </select>
    </div>
  );
}
