import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Quiet } from './Quiet.tsx';
import { Search } from './Search.tsx';

const FEW = 20;

interface Props<T> {
  items: T[];
  /** `n` is the item's place in the whole list. */
  children: (item: T, n: number) => ComponentChildren;
}

/** A list in the middle of a page. A long one gets a search, and never grows unasked, so what lies below stays in reach. */
export function Few<T extends { name: string }>({ items, children }: Props<T>): VNode {
  const [typed, setTyped] = useState('');
  const [limit, setLimit] = useState(FEW);
  const long = items.length > FEW;
  const wanted = long ? typed.trim().toLowerCase() : '';
  const found = [...items.entries()].filter(([, { name }]) => name.toLowerCase().includes(wanted));
  return (
    <>
      {long && <Search label={`Search these ${items.length}`} value={typed} onChange={setTyped} />}
      {found.slice(0, limit).map(([n, item]) => children(item, n))}
      {wanted && !found.length && <p class="hint">None is called that.</p>}
      {found.length > limit && (
        <Quiet label={`Show more (${found.length - limit} left)`} onClick={() => setLimit(limit * 3)} />
      )}
    </>
  );
}
