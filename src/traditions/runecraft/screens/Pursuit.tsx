import type { VNode } from 'preact';
import { AdvicePage } from '../../../ui/flow/AdvicePage.tsx';
import { Composed, Spending } from '../../../ui/flow/Common.tsx';

const OF = 'runecraft-downtime';

export function Pursuit({ name }: { name: string }): VNode {
  if (name === 'advice') return <AdvicePage of={OF} />;
  if (name === 'spend') return <Spending of={OF} />;
  return (
    <Composed
      of={OF}
      pursuit={name}
      link={name === 'craft' ? '#/inscribe?make=item' : '#/enchant/runesmith?pace=slow'}
    />
  );
}
