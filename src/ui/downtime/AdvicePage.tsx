import type { VNode } from 'preact';
import { Page } from '../controls/Page.tsx';
import { useFirst } from '../controls/Soon.tsx';
import { useView } from '../shell/answers.ts';

export function AdvicePage({
  of,
}: {
  of: 'law-and-chaos-downtime' | 'sentences-downtime' | 'runecraft-downtime';
}): VNode {
  const advice = useFirst(useView(of, 'advice', null), 10);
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
