import type { VNode } from 'preact';
import type { Glyph } from '../../../worker/types.ts';
import { shield } from '../../core/shield.ts';
import { Icon } from './Glyphs.tsx';

/** Where a phrase can be edited, a tap takes a rune out. */
export function Phrase({ runes, onRemove }: { runes: Glyph[]; onRemove?: (n: number) => void }): VNode {
  return (
    <div class="phrase">
      {!runes.length && <span class="hint">Tap runes below</span>}
      {runes.map(({ name, path, tint }, n) =>
        onRemove ? (
          <button
            type="button"
            key={n}
            aria-label={`Take out ${name}`}
            onClick={() => {
              shield();
              onRemove(n);
            }}
          >
            <Icon path={path} tint={tint} />
            {name}
          </button>
        ) : (
          <span key={n}>
            <Icon path={path} tint={tint} />
            {name}
          </span>
        ),
      )}
    </div>
  );
}
