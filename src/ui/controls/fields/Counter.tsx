import type { VNode } from 'preact';

interface Props {
  name: string;
  text: string;
  value: number;
  most: number;
  onChange: (value: number) => void;
}

/** Counts from 0 in a form, where a stepper would edit the link. */
export function Counter({ name, text, value, most, onChange }: Props): VNode {
  const step = (word: string, sign: string, to: number, can: boolean): VNode => (
    <button type="button" aria-label={`${word} ${name}`} aria-disabled={!can} onClick={() => can && onChange(to)}>
      {sign}
    </button>
  );
  return (
    <div class="stepper">
      {step('Less', '−', value - 1, value > 0)}
      <span aria-live="polite">
        <small>{name}</small> <b>{text}</b>
      </span>
      {step('More', '+', value + 1, value < most)}
    </div>
  );
}
