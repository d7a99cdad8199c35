import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Choice } from '../../../ui/controls/fields/Choice.tsx';
import { NumberField } from '../../../ui/controls/fields/Fields.tsx';
import { useView } from '../../../ui/core/modules.ts';
import type { Glyph, Intent } from '../../../worker/types.ts';
import type { Rating } from '../definition.ts';
import { GURPS_RULES, setDetails } from './modules.ts';

const BY = { level: 'By level', points: 'By points' };

export type TypedBy = Rating['by'];

interface Props {
  label: string;
  glyph?: Omit<Glyph, 'name'>;
  rating: Rating | null;
  level?: number;
  by: TypedBy;

  required?: boolean;
  onChange?: (rating: Rating | null) => unknown;
  save?: (rating: Rating | null) => Intent;
}

/** A skill is typed by level or by points. One kept the other way shows its level, and is left alone until typed in. */
export function RatingField({ label, rating, level, by, onChange, save, ...field }: Props): VNode {
  const ratingOf = (typed: number | null): Rating | null => (typed === null ? null : { by, value: typed });
  const value = rating?.by === by ? rating.value : by === 'level' ? (level ?? null) : null;
  return (
    <NumberField
      {...field}
      label={by === 'points' && level !== undefined ? `${label} (${level})` : label}
      least={1}
      most={by === 'level' ? 99 : 999}
      value={value}
      onChange={onChange && ((typed) => onChange(ratingOf(typed)))}
      save={save && ((typed) => save(ratingOf(typed)))}
    />
  );
}

export function ByChoice(props: { value: TypedBy; onChange: (by: TypedBy) => void }): VNode {
  return <Choice label="How skills are typed" options={BY} {...props} />;
}

export const pickedBy = signal<TypedBy | undefined>(undefined);

/** Every skill on the sheet is typed the same way. Point costs are known for the fourth edition only. */
export function useTypedBy(): TypedBy {
  const sheet = useView(GURPS_RULES, 'sheet', null);
  return sheet?.edition === '4e' ? (pickedBy.value ?? sheet.body.runeLore?.by ?? 'level') : 'level';
}

export function RuneLore(): VNode | null {
  const view = useView(GURPS_RULES, 'sheet', null);
  if (!view) return null;
  return (
    <>
      <RatingField
        label="Rune Lore"
        by="level"
        rating={view.body.runeLore}
        level={view.runeLore}
        save={(runeLore) => setDetails({ runeLore })}
      />
      {!view.runeLore && <p class="warning">Type your Rune Lore. No rune can be used without it.</p>}
    </>
  );
}
