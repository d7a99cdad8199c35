import type { VNode } from 'preact';
import type { Playing, Term } from '../../worker/types.ts';
import { act, intent } from '../core/commands.ts';
import { edit, route } from '../core/route.ts';
import { playing } from '../core/worker.ts';
import { TextField } from './Fields.tsx';
import { signed } from './signed.ts';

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

/** The modifier in the link lasts one roll, unless it is kept. */
export function GmModifier({ game }: { game: Playing['game'] }): VNode {
  const { mod, why = '' } = route.value.params;
  const value = Number(mod) || 0;
  const keep = intent('common', 'keepModifier', { label: why.trim() || 'GM', value });
  return (
    <>
      <ModifierFields
        game={game}
        modifier={{ label: why, value }}
        onChange={(next) => edit({ mod: next.value ? `${next.value}` : null, why: next.label || null })}
      />
      <button
        type="button"
        class="quiet"
        disabled={!value || playing.value?.game !== game}
        onClick={() => act(keep, { after: () => edit({ mod: null, why: null }) })}
      >
        Keep it for every roll
      </button>
    </>
  );
}
