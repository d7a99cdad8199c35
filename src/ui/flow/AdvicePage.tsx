import type { VNode } from 'preact';
import type { Advice, Module } from '../../worker/types.ts';
import { useFirst } from '../controls/layout/AfterPaint.tsx';
import { Page } from '../controls/layout/Page.tsx';
import { type Remote, useView } from '../core/modules.ts';

const some = (items: string[]): string =>
  `${items.slice(0, 8).join(', ')}${items.length > 8 ? `, and ${items.length - 8} more` : ''}`;

function Steps({ advice }: { advice: Advice[] }): VNode {
  return (
    <ul class="stack">
      {useFirst(advice, 10).map(({ rune, step, cost, gains, reached, warning, link }) => (
        <li key={rune}>
          <a class="row" href={link}>
            <span class="words">
              <b>
                {rune}, {step}
              </b>{' '}
              <small>{[cost, some(gains)].filter(Boolean).join(' · ')}</small>
              {reached.length > 0 && <small class="good">Within reach: {some(reached)}</small>}
              {warning && <small class="bad">{warning}</small>}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function AdvicePage({
  of,
}: {
  of: Remote<{ actions: Module['actions']; views: { advice(sorcerer: unknown, given: null): Advice[] } }>;
}): VNode | null {
  const advice = useView(of, 'advice', null);
  if (!advice) return null;
  const idle = advice.filter(({ gains, reached }) => !gains.length && !reached.length);
  return (
    <Page title="What should I learn next?">
      <p class="hint">The most useful step first, with what it adds to the real odds. Tap one to plan it.</p>
      <Steps advice={advice.filter((each) => !idle.includes(each))} />
      <details hidden={!idle.length} open={idle.length === advice.length}>
        <summary>Steps that change nothing by themselves ({idle.length})</summary>
        <Steps advice={idle} />
      </details>
    </Page>
  );
}
