import type { VNode } from 'preact';
import type { Glyph } from '../../../worker/types.ts';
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
