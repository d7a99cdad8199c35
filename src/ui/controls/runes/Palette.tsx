import type { VNode } from 'preact';
import type { Glyph, Patch } from '../../../worker/types.ts';
import { usePrefetch } from '../../core/drafts.ts';
import { edit } from '../../core/route.ts';
import { Icon } from './Glyphs.tsx';

interface Props {
  runes: (Glyph & { id: string; picked: boolean; tap: Patch; skill?: number })[];
}

export function Palette({ runes }: Props): VNode {
  usePrefetch(runes.map(({ tap }) => tap));
  return (
    <fieldset class="palette" aria-label="Palette, with your skill in each">
      {runes.map(({ id, name, path, tint, picked, tap, skill }) => (
        <button type="button" key={id} aria-pressed={picked} onClick={() => edit(tap)}>
          <Icon path={path} tint={tint} />
          {skill ? `${name} ${skill}` : name}
        </button>
      ))}
    </fieldset>
  );
}
