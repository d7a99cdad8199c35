import type { VNode } from 'preact';
import type { Glyph } from '../../worker/types.ts';
import { Seal } from './Seal.tsx';

interface Props {
  name: string;
  note: string;
  figure?: string | null;
  runes?: Glyph[];
  /** The figure is the chance of both casting and overcoming. */
  inAll?: boolean;
}

/** What every row of a list holds. The runes come last, so that its name is read out first. */
export function RowText({ name, note, figure, runes, inAll }: Props): VNode {
  return (
    <>
      <span class="words">
        <b>{name}</b> <small>{note}</small>
      </span>{' '}
      {figure && (
        <strong>
          {figure}
          {inAll && <small> in all</small>}
        </strong>
      )}
      {runes && runes.length > 0 && <Seal runes={runes} size="small" />}
    </>
  );
}
