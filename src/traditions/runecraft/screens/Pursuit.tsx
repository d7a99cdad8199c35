import type { VNode } from 'preact';
import { Spending } from '../../../games/gurps/screens/Spending.tsx';
import { AdvicePage } from '../../../ui/flow/AdvicePage.tsx';
import { ProjectFromDraft } from '../../../ui/flow/AsProject.tsx';
import { DOWNTIME } from './modules.ts';

export function Pursuit({ name }: { name: string }): VNode {
  if (name === 'advice') return <AdvicePage of={DOWNTIME} />;
  if (name === 'spend') return <Spending of={DOWNTIME} />;
  return (
    <ProjectFromDraft
      of={DOWNTIME}
      pursuit={name}
      link={name === 'craft' ? '#/inscribe?make=item' : '#/enchant/runesmith?pace=slow'}
    />
  );
}
