import type { VNode } from 'preact';
import { Composed, Spending } from '../../../ui/flow/Common.tsx';

const OF = 'rune-focus-downtime';

export function Pursuit({ name }: { name: string }): VNode {
  return name === 'spend' ? <Spending of={OF} /> : <Composed of={OF} pursuit={name} link="#/enchant/runed?pace=slow" />;
}
