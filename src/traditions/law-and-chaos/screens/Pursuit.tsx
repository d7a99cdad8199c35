import type { VNode } from 'preact';
import { Training } from '../../../games/d100/screens/Downtime.tsx';
import { LinkChoice, LinkText } from '../../../ui/controls/fields/LinkFields.tsx';
import { AdvicePage } from '../../../ui/flow/AdvicePage.tsx';
import { PlanPage } from '../../../ui/flow/PlanPage.tsx';
import { DOWNTIME } from './modules.ts';
import { Memory, Rank } from './Rank.tsx';

export function Pursuit({ name }: { name: string }): VNode {
  if (name === 'advice') return <AdvicePage of={DOWNTIME} />;
  if (name === 'train') return <Training of={DOWNTIME} />;
  if (name === 'memory') return <Memory />;
  if (name === 'rank') return <Rank />;
  return (
    <PlanPage of={DOWNTIME} pursuit={name}>
      {(pick, { typed }) =>
        name === 'learn' ? (
          <>
            {pick('Spell', 'spell')}
            <LinkChoice name="How" param="way" options={{ teacher: 'Teacher', text: 'Text', research: 'Research' }} />
            {typed?.includes('species') && <LinkText label="Species" param="species" />}
          </>
        ) : (
          <>
            <div class="fields two">
              {pick('Career', 'career')}
              {pick('Lore or ritual', 'study')}
            </div>
            {pick('First rune', 'rune1')}
            {pick('Second rune', 'rune2')}
            {pick('Third rune', 'rune3')}
          </>
        )
      }
    </PlanPage>
  );
}
