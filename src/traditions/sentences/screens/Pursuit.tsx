import type { VNode } from 'preact';
import { LinkChoice } from '../../../ui/controls/LinkFields.tsx';
import { AdvicePage } from '../../../ui/flow/AdvicePage.tsx';
import { Training } from '../../../ui/flow/Common.tsx';
import { PlanPage } from '../../../ui/flow/PlanPage.tsx';

const OF = 'sentences-downtime';

export function Pursuit({ name }: { name: string }): VNode {
  if (name === 'advice') return <AdvicePage of={OF} />;
  if (name === 'train')
    return (
      <Training of={OF}>
        <a class="button quiet" href="#/sorcerer">
          To learn a true Name, first add it to your sheet
        </a>
      </Training>
    );
  return (
    <PlanPage of={OF} pursuit={name}>
      {(pick) => (
        <>
          {pick('Sentence', 'sentence')}
          <LinkChoice name="How" param="way" options={{ research: 'Research', book: 'Book', teacher: 'Teacher' }} />
        </>
      )}
    </PlanPage>
  );
}
