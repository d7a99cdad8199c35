import type { VNode } from 'preact';
import type { Lookup } from '../../../worker/types.ts';

export function TableRow({ lookup: { total, how, name, text }, label }: { lookup: Lookup; label?: string }): VNode {
  const Card = label ? 'output' : 'div';
  return (
    <Card class="card table-row" aria-label={label}>
      <span class="hint">
        <b>{total}</b> · {how}
      </span>{' '}
      <strong>{name}</strong> <span>{text}</span>
    </Card>
  );
}
