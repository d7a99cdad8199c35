import type { VNode } from 'preact';
import { NumberField } from '../../../ui/controls/fields/Fields.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { COMMON, intent } from '../../../ui/core/modules.ts';
import { D100_RULES } from './modules.ts';
export function Armour(): VNode | null {
  const view = useView(D100_RULES, 'sheet', null);
  if (!view) return null;
  const {
    locations,
    body: { armour = {} },
  } = view;
  const field = (label: string, where: string[]): VNode => {
    const [points, ...others] = new Set(where.map((id) => armour[id]));
    const value = others.length ? null : (points ?? null);
    return (
      <NumberField
        key={label}
        label={label}
        value={value}
        save={(typed) => intent(COMMON, 'setArmour', { where, points: typed ?? 0 })}
      />
    );
  };
  return (
    <fieldset class="fields">
      <legend class="label">Armour points</legend>
      {field(
        'All over',
        locations.map(({ id }) => id),
      )}
      {locations.map(({ id, label }) => field(`${label} AP`, [id]))}
    </fieldset>
  );
}
