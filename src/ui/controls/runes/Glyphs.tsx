import type { VNode } from 'preact';
import type { Glyph } from '../../../worker/types.ts';

/** An icon stands beside its own name, so screen readers skip it. */
export function Icon({ path, tint }: Omit<Glyph, 'name'>): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" class={tint}>
      <path d={path} />
    </svg>
  );
}

export function Glyphs({ runes, most }: { runes: Glyph[]; most?: number }): VNode | null {
  if (!runes.length) return null;
  const names = runes.map(({ name }) => name).join(', ');
  return (
    <span class="glyphs" role="img" aria-label={names} title={names}>
      {runes.slice(0, most).map(({ path, tint }, n) => (
        <Icon key={n} path={path} tint={tint} />
      ))}
    </span>
  );
}
