import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { Glyph } from '../../../worker/types.ts';
import { usePainted } from '../layout/AfterPaint.tsx';
import { Icon } from '../runes/Glyphs.tsx';

interface Props<Id> {
  name: string;
  options: readonly { id: Id; label: string; path?: string; tint?: Glyph['tint'] }[];
}

/** One of a few, all in view. */
export function Choice<Id>({
  name,
  options,
  value,
  onPick,
}: Props<Id> & { value: Id; onPick: (id: Id) => void }): VNode {
  return (
    <fieldset class="choice" aria-label={name}>
      {options.map(({ id, label }, n) => (
        <button type="button" key={n} aria-pressed={id === value} onClick={() => onPick(id)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}

export function LabelledChoice<Id>(props: Parameters<typeof Choice<Id>>[0]): VNode {
  return (
    <div class="field">
      <span aria-hidden="true">{props.name}</span>
      <Choice {...props} />
    </div>
  );
}

/** One of many, or none. A second tap lets it go. */
export function OneChip({
  name,
  options,
  value,
  onPick,
}: {
  name: string;
  options: readonly string[];
  value: string;
  onPick: (picked: string) => void;
}): VNode | null {
  if (!options.length) return null;
  const all = options.map((id) => ({ id, label: id }));
  return (
    <Chips
      name={name}
      options={all}
      values={[value]}
      onChange={(picked) => onPick(picked.find((id) => id !== value) ?? '')}
    />
  );
}

/** Any number of many. */
export function Chips({
  name,
  options,
  values,
  onChange,
}: Props<string> & { values: string[]; onChange: (values: string[]) => void }): VNode {
  const toggle = (id: string): void =>
    onChange(values.includes(id) ? values.filter((other) => other !== id) : [...values, id]);
  return (
    <fieldset class="chips">
      <legend>{name}</legend>
      {options.map(({ id, label, path, tint }) => (
        <button type="button" key={id} aria-pressed={values.includes(id)} onClick={() => toggle(id)}>
          {path && <Icon path={path} tint={tint} />}
          {label}
        </button>
      ))}
    </fieldset>
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked?: boolean;
  onChange: (checked: boolean) => void;
}): VNode {
  return (
    <button
      type="button"
      class="check"
      role="switch"
      aria-checked={checked === true}
      onClick={() => onChange(!checked)}
    >
      <Icon path={`M4 4h16v16H4z${checked ? 'M8 12l3 3l5-6' : ''}`} />
      {label}
    </button>
  );
}

const MANY = 50;

interface SelectProps<Id> {
  label: string;
  options: readonly { id: Id; label: string }[];
  value: Id;
  onPick: (id: Id) => void;
}

/** One of many. */
export function Select<Id>({ label, options, value, onPick }: SelectProps<Id>): VNode {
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
