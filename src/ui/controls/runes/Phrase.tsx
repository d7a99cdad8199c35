import type { VNode } from 'preact';
import type { Glyph } from '../../../worker/types.ts';
import { shield } from '../../core/shield.ts';
import { Icon } from './Glyphs.tsx';

/** Runes drawn in their order, each over its name. Where it can be edited, a tap takes one out. */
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
