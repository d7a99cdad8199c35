import type { VNode } from 'preact';
import { NumberField } from '../controls/Fields.tsx';
import { LinkChoice, LinkNumber } from '../controls/LinkFields.tsx';
import { DeadEnd } from '../controls/Page.tsx';
import { useView } from '../core/answers.ts';
import { act, intent } from '../core/commands.ts';
import { route } from '../core/route.ts';
import type { DowntimeChapter } from './PlanPage.tsx';
import { PlanPage } from './PlanPage.tsx';

// The pursuits that more than one tradition has.

export function Training({ of, children }: { of: DowntimeChapter; children?: VNode }): VNode {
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

export function Spending({ of }: { of: DowntimeChapter }): VNode {
  const points = useView('gurps', 'sheet', null)?.body.points ?? 0;
  return (
    <PlanPage of={of} pursuit="spend">
      {(pick) => (
        <>
          {pick('On', 'on')}
          <div class="fields two">
            <NumberField
              label="Unspent points"
              most={9999}
              value={points}
              onChange={(value) => act(intent('gurps', 'setDetails', { points: value ?? 0 }))}
            />
            <LinkNumber label="Your table’s price" param="cost" />
          </div>
        </>
      )}
    </PlanPage>
  );
}

/** Work that is composed on a screen of its own, and only started here. */
export function Composed({ of, pursuit, link }: { of: DowntimeChapter; pursuit: string; link: string }): VNode {
  if (Object.keys(route.value.params).length) return <PlanPage of={of} pursuit={pursuit} />;
  return (
    <DeadEnd
      title="First, what is it?"
      text="Compose it as usual, then tap “Work on it in sittings”."
      way="Compose it"
      link={link}
    />
  );
}
