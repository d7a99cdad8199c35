import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Search } from '../fields/Search.tsx';
import { Quiet } from './Buttons.tsx';

interface Props<T> {
  items: T[];
  most?: number;
  children: (item: T, n: number) => ComponentChildren;
}

/** This list sits in the middle of a page, so it never grows unasked, and what lies below stays in reach. */
export function ShortList<T extends { name: string } | { label: string }>({
  items,
  most = 20,
  children,
}: Props<T>): VNode {
  const [typed, setTyped] = useState('');
  const [limit, setLimit] = useState(most);
  const long = items.length > most;
  const wanted = long ? typed.trim().toLowerCase() : '';
  const found = [...items.entries()].filter(([, item]) =>
    ('name' in item ? item.name : item.label).toLowerCase().includes(wanted),
  );
  return (
    <>
      {long && <Search label={`Find one of ${items.length} by name`} value={typed} onChange={setTyped} />}
      {found.slice(0, limit).map(([n, item]) => children(item, n))}
      {wanted && !found.length && <p class="hint">None is called that.</p>}
      {found.length > limit && (
        <Quiet label={`Show more (${found.length - limit} left)`} onClick={() => setLimit(limit * 3)} />
      )}
    </>
  );
}
