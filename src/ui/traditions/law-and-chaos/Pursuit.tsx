import type { VNode } from 'preact';
import { LinkChoice, LinkText } from '../../controls/LinkFields.tsx';
import { AdvicePage } from '../../downtime/AdvicePage.tsx';
import { Training } from '../../downtime/Common.tsx';
import { PlanPage } from '../../downtime/PlanPage.tsx';
import { Memory, Rank } from './Standing.tsx';

const OF = 'law-and-chaos-downtime';

export function Pursuit({ name }: { name: string }): VNode {
  if (name === 'advice') return <AdvicePage of={OF} />;
  if (name === 'train') return <Training of={OF} />;
  if (name === 'memory') return <Memory />;
  if (name === 'rank') return <Rank />;
  return (
    <PlanPage of={OF} pursuit={name}>
      {(pick, { typed }) =>
        name === 'learn' ? (
          <>
            {pick('Spell', 'spell')}
            <LinkChoice name="How" param="way" options={{ teacher: 'Teacher', text: 'Text', research: 'Research' }} />
            {typed?.includes('species') && <LinkText label="Species" param="species" />}
          </>
        ) : (
          <div class="fields two">
            {pick('Career', 'career')}
            {pick('Lore or ritual', 'study')}
            {pick('First rune', 'rune1')}
            {pick('Second rune', 'rune2')}
            {pick('Third rune', 'rune3')}
          </div>
        )
      }
    </PlanPage>
  );
}
