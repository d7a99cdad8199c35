import type { VNode } from 'preact';
import type { Glyph } from '../../worker/types.ts';
import { Glyphs, Icon } from './Glyphs.tsx';

const DIE = 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 8l4 7H8z';

/** A spell's runes inside a ring, in the colour of how it went. With no runes it holds a die. */
export function Seal({ runes = [], tone = 'plain' }: { runes?: Glyph[]; tone?: string }): VNode {
  return <div class={`seal ${tone}`}>{runes.length ? <Glyphs runes={runes} /> : <Icon path={DIE} />}</div>;
}
