import type { VNode } from 'preact';

export function Facts({ facts }: { facts: [name: string, text: string][] }): VNode {
  return (
    <dl class="card">
      {facts.map(([name, text], n) => (
        <div key={n}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
