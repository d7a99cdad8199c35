import type { VNode } from 'preact';
import type { Term } from '../../../worker/types.ts';
import { act } from '../../core/commands.ts';
import { COMMON, intent } from '../../core/modules.ts';
import { edit, route } from '../../core/route.ts';
import { useGame } from '../../core/screens.ts';
import { playing } from '../../core/worker.ts';
import { TextField } from '../fields/Fields.tsx';
import { signed } from './numbers.ts';

const MOST = 500;
/** Buttons, as a phone's number pad has no minus. */
export function ModifierFields({
  modifier,
  onChange,
  game,
}: {
  modifier: Term;
  onChange: (modifier: Term) => void;
  game?: string;
}): VNode {
  const { label, value } = modifier;
  const nudges = useGame(game)?.nudges;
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
          most={40}
          value={label}
          onChange={(text) => onChange({ label: text, value })}
        />
      </div>
      <div class="nudges">{nudges?.map(nudge)}</div>
    </>
  );
}

function linkModifier(): Term {
  const { mod, why = '' } = route.value.params;
  return { label: why, value: Number(mod?.normalize('NFKC').replace('−', '-')) || 0 };
}

/** The modifier in the link, which lasts one roll. */
export function LinkModifier({ game }: { game?: string }): VNode {
  return (
    <ModifierFields
      game={game}
      modifier={linkModifier()}
      onChange={(next) => edit({ mod: next.value ? `${next.value}` : null, why: next.label || null })}
    />
  );
}

export function GmModifier({ game }: { game: string }): VNode {
  const { label, value } = linkModifier();
  const keep = intent(COMMON, 'keepModifier', { label: label.trim() || 'GM', value });
  return (
    <>
      <LinkModifier game={game} />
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
