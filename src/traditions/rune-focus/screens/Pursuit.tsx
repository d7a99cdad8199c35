import type { VNode } from 'preact';
import { Spending } from '../../../games/gurps/screens/Spending.tsx';
import { ProjectFromDraft } from '../../../ui/flow/AsProject.tsx';
import { DOWNTIME } from './modules.ts';

export function Pursuit({ name }: { name: string }): VNode {
  return name === 'spend' ? (
    <Spending of={DOWNTIME} />
  ) : (
    <ProjectFromDraft of={DOWNTIME} pursuit={name} link="#/enchant/runed?pace=slow" />
  );
}
