import type { VNode } from 'preact';
import { Select } from '../../../ui/controls/fields/Select.tsx';
import type { Does } from '../../../worker/types.ts';

const DOES = [
  { id: 'other', label: 'Something else' },
  { id: 'damage', label: 'Damage, less armour' },
  { id: 'injury', label: 'Damage, past armour' },
  { id: 'healing', label: 'Healing' },
] as const;

export function DoesChoice({ does = 'other', onPick }: { does?: Does; onPick: (does: Does) => void }): VNode {
  return <Select label="Its dice are" options={DOES} value={does} onPick={onPick} />;
}
