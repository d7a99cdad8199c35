import type { VNode } from 'preact';
import { LinkChoice, LinkNumber } from '../../../ui/controls/fields/LinkFields.tsx';
import type { Remote } from '../../../ui/core/modules.ts';
import { PlanPage } from '../../../ui/flow/PlanPage.tsx';
import type { Pursuits } from '../../../worker/types.ts';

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
