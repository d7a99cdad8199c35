import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export function Search({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (value: string) => void;
}): VNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      maxLength={60}
      autocomplete="off"
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

export const SCREENFUL = 10;
const BATCH = 80;

/** How many rows of a list to ask for: a screenful at once, more when that is painted, and the rest on request. */
export function useLimit(wanted: string): [limit: number, showMore: () => void] {
  const [grown, setGrown] = useState<{ wanted?: string; limit: number }>({ limit: 0 });
  useEffect(() => {
    const later = setTimeout(() => setGrown({ wanted, limit: BATCH }), 150);
    return () => clearTimeout(later);
  }, [wanted]);
  const limit = grown.wanted === wanted ? grown.limit : SCREENFUL;
  return [limit, () => setGrown({ wanted, limit: limit + BATCH })];
}

export function More({ count, onClick }: { count: number; onClick: () => void }): VNode | null {
  if (!count) return null;
  return (
    <button type="button" class="quiet" onClick={onClick}>
      Show more ({count} left)
    </button>
  );
}
