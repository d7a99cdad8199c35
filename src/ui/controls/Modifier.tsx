import type { VNode } from 'preact';
import type { Term } from '../../worker/types.ts';
import { TextField } from './Fields.tsx';

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

const MOST = 500;

/** Buttons, as a phone's number pad has no minus. */
export function ModifierFields({ modifier, onChange }: { modifier: Term; onChange: (modifier: Term) => void }): VNode {
  const { label, value } = modifier;
  const nudge = (by: number): VNode => (
    <button
      type="button"
      key={by}
      disabled={Math.abs(value + by) > MOST}
      onClick={() => onChange({ label, value: value + by })}
    >
      {signed(by)}
    </button>
  );
  return (
    <>
      <div class="heading">
        <output aria-label="GM modifier" class="large">
          {signed(value)}
        </output>
        <TextField
          label="What for"
          placeholder="GM"
          live
          most={40}
          value={label}
          onChange={(text) => onChange({ label: text, value })}
        />
      </div>
      <div class="nudges">{[-10, -5, -1, 1, 5, 10].map(nudge)}</div>
    </>
  );
}
