import type { VNode } from 'preact';
import { LinkChoice, LinkNumber } from '../../../ui/controls/fields/LinkFields.tsx';
import { Button } from '../../../ui/controls/layout/Buttons.tsx';
import { startAction } from '../../../ui/core/commands.ts';
import { intent, type Remote, useView } from '../../../ui/core/modules.ts';
import { PlanPage } from '../../../ui/flow/PlanPage.tsx';
import type { Pursuits } from '../../../worker/types.ts';
import { D100_RULES } from './modules.ts';

export function Training({ of, children }: { of: Remote<Pursuits>; children?: VNode }): VNode {
  return (
    <PlanPage of={of} pursuit="train">
      {(pick) => (
        <>
          {pick('Skill', 'skill')}
          {children}
          <LinkChoice name="How" param="way" options={{ teacher: 'With a teacher', research: 'By research' }} />
          <LinkNumber label="Hours, if your table’s differ" param="hours" least={1} most={99_999} />
        </>
      )}
    </PlanPage>
  );
}

export function EndAdventure(): VNode | null {
  const ticks = useView(D100_RULES, 'ticks', null);
  if (!ticks) return null;
  return (
    <>
      <Button
        kind="second"
        label="End the adventure"
        disabled={!ticks.length}
        onClick={() => startAction(intent(D100_RULES, 'endAdventure', null))}
      />
      <p class="hint">{ticks.join(' · ') || 'Nothing is ticked. A spell that works earns an experience roll here.'}</p>
    </>
  );
}
