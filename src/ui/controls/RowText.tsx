import type { VNode } from 'preact';
import type { Glyph } from '../../worker/types.ts';
import { Glyphs } from './Glyphs.tsx';

interface Props {
  name: string;
  note: string;
  figure?: string | null;
  runes?: Glyph[];
}

/** What every row of a list holds. The runes come last, so that its name is read out first. */
export function RowText({ name, note, figure, runes }: Props): VNode {
  return (
    <>
      <span class="words">
        <b>{name}</b> <small>{note}</small>
      </span>{' '}
      {figure && <strong>{figure}</strong>}
      {runes && <Glyphs runes={runes} />}
    </>
  );
}
