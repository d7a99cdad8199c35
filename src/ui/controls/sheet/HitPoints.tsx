import type { VNode } from 'preact';
import type { Intent } from '../../../worker/types.ts';
import { act } from '../../core/commands.ts';
import { Check } from '../fields/Choice.tsx';
import { NumberField } from '../fields/Fields.tsx';

type Kept = number | 'worked' | null;

interface Props {
  kept: Kept;
  /** What the characteristics give, if the game has a total. */
  worked?: number;
  save: (hitPoints: Kept) => Intent;
}

export function HitPoints({ kept, worked, save }: Props): VNode {
  return (
    <div class="heading">
      <NumberField
        label="Full HP"
        placeholder={kept === null ? 'on paper' : `${worked ?? 'by location'}`}
        value={typeof kept === 'number' ? kept : null}
        save={(typed) => save(typed ?? 'worked')}
      />
      <Check label="On paper" checked={kept === null} onChange={(on) => act(save(on ? null : 'worked'))} />
    </div>
  );
}
