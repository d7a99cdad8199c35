import type { VNode } from 'preact';
import { NumberField } from '../../../ui/controls/fields/Fields.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { COMMON, intent } from '../../../ui/core/modules.ts';
import { GURPS_RULES } from './modules.ts';
export function Armour(): VNode | null {
  const view = useView(GURPS_RULES, 'sheet', null);
  if (!view) return null;
  return (
    <NumberField
      label="My DR"
      value={view.body.armour?.all ?? null}
      save={(points) => intent(COMMON, 'setArmour', { where: ['all'], points: points ?? 0 })}
    />
  );
}
