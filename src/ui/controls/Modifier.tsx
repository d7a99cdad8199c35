import type { VNode } from 'preact';
import type { Playing, Term } from '../../worker/types.ts';
import { playing } from '../shell/rules.ts';
import { TextField } from './Fields.tsx';

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

const MOST = 500;
const STEPS = { d100: [-10, -5, -1, 1, 5, 10], gurps: [-5, -2, -1, 1, 2, 5] };

/** Buttons, as a phone's number pad has no minus. */
export function ModifierFields({
  modifier,
  onChange,
  game = playing.value?.game ?? 'd100',
}: {
  modifier: Term;
  onChange: (modifier: Term) => void;
  game?: Playing['game'];
}): VNode {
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
      <div class="nudges">{STEPS[game].map(nudge)}</div>
    </>
  );
}
