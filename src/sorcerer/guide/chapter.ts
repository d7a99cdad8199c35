import type { Forecast } from '../../engine/forecast.ts';
import { type Glyph, sealOf } from '../../engine/glyph.ts';

export interface Topic {
  /** The rulings under the same heading are shown beside it. */
  title: string;
  /** What a player might call it, besides the words of its title. */
  asks: string;
  /** The terms of sums, and the refusals, that it explains. */
  explains?: RegExp;
  /** The terms that it explains if no other topic does. */
  otherwise?: RegExp;
  /** The reader’s own names for what its sums start with. */
  startsWith?: string[];
  /** Paragraphs. The first sentence settles the usual argument. */
  says: string[];
  /** The first row is the headings. */
  table?: (string | number)[][];
  runes?: { glyph: Glyph; means: string; note?: string }[];
  example?: { says: string; sum: string; comesTo: string };
  links?: Record<string, string>;
}

/** It is named as the rulings head their tradition or base game. */
export interface Chapter {
  name: string;
  /** The idea of it, for someone who has read nothing else. */
  about?: string;
  topics: Topic[];
}

/** A sum starts with a rune or a spell, which a player may have given any name. */
export const FIRST_TERM = /^[^+−].* −?\d+$/;

export const runesMeaning = <R extends Glyph & { id: string }>(
  runes: readonly R[],
  meanings: Record<string, string>,
  noteOn?: (rune: R) => string,
): Topic['runes'] =>
  runes.flatMap((rune) =>
    sealOf([rune]).map((glyph) => ({ glyph, means: meanings[rune.id] ?? '', note: noteOn?.(rune) })),
  );

/** An example is a real draft, so that it cannot disagree with the rules. */
export const worked = (
  says: string,
  draft: Pick<Forecast, 'arithmetic' | 'figure'> | null | undefined,
  unit = '',
): Topic['example'] => (draft ? { says, sum: draft.arithmetic, comesTo: `${draft.figure}${unit}` } : undefined);
