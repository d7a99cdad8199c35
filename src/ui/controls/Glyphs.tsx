import type { VNode } from 'preact';
import type { Glyph } from '../../worker/types.ts';

/** A drawing beside its own name. */
export function Icon({ path }: { path: string }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Glyphs({ runes }: { runes: Glyph[] }): VNode | null {
  if (!runes.length) return null;
  const names = runes.map(({ name }) => name).join(', ');
  return (
    <span class="glyphs" role="img" aria-label={names} title={names}>
      {runes.map(({ path }, n) => (
        <Icon key={n} path={path} />
      ))}
    </span>
  );
}
