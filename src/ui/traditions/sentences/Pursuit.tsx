import type { VNode } from 'preact';
import { LinkChoice } from '../../controls/LinkFields.tsx';
import { AdvicePage } from '../../downtime/AdvicePage.tsx';
import { Training } from '../../downtime/Common.tsx';
import { PlanPage } from '../../downtime/PlanPage.tsx';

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
