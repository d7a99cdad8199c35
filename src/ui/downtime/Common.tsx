import type { VNode } from 'preact';
import { NumberField } from '../controls/Fields.tsx';
import { LinkChoice, LinkNumber } from '../controls/LinkFields.tsx';
import { Empty, Page } from '../controls/Page.tsx';
import { act, intent } from '../flow/commands.ts';
import { useView } from '../shell/answers.ts';
import { route } from '../shell/route.ts';
import { type DowntimeChapter, PlanPage } from './PlanPage.tsx';

// The pursuits that more than one tradition has.

export function Training({ of }: { of: DowntimeChapter }): VNode {
  return (
    <PlanPage of={of} pursuit="train">
      {(pick) => (
        <>
          {pick('Skill', 'skill')}
          {of === 'sentences-downtime' && (
            <a class="button quiet" href="#/sorcerer">
              To learn a true Name, first add it to your sheet
            </a>
          )}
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
    <Empty title="First, what is it?" text="Compose it as usual, then tap “Work on it in sittings”.">
      <a class="button main" href={link}>
        Compose it
      </a>
    </Empty>
  );
}

export function AdvicePage({
  of,
}: {
  of: 'law-and-chaos-downtime' | 'sentences-downtime' | 'runecraft-downtime';
}): VNode {
  const advice = useView(of, 'advice', null) ?? [];
  const some = (items: string[]): string =>
    `${items.slice(0, 8).join(', ')}${items.length > 8 ? `, and ${items.length - 8} more` : ''}`;
  return (
    <Page title="What should I learn next?">
      <p class="hint">The most useful step first. Tap one to plan it.</p>
      <ul class="stack">
        {advice.map(({ rune, step, cost, gains, reached, link }) => (
          <li key={rune}>
            <a class="row" href={link}>
              <span class="words">
                <b>
                  {rune}, {step}
                </b>{' '}
                · {cost}
                {gains.length > 0 && <small>{some(gains)}</small>}
                {reached.length > 0 && <small class="good">Within reach: {some(reached)}</small>}
                {gains.length + reached.length === 0 && <small>Changes nothing by itself</small>}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}
