import type { RollForecast } from '../../engine/forecast.ts';
import { type Glyph, sealOf } from '../../engine/glyph.ts';
import { numberText } from '../../engine/words.ts';

export interface Topic {
  /** Terms and refusals link to it by this. Every game has `modifiers`, `cannot-cast`, `fatigue` and `wounds`. */
  id?: string;
  /** The rulings under the same heading are shown beside it. */
  title: string;
  /** What a player might call it, besides the words of its title. */
  asks: string;
  /** The first sentence settles the usual argument. */
  says: string[];
  /** The first row is the headings. */
  table?: (string | number)[][];
  runes?: { glyph: Glyph; means: string; note?: string }[];
  example?: { says: string; sum: string; comesTo: string };
  links?: Record<string, string>;
}

/** A chapter is named as the rulings head their tradition or base game. */
export interface Chapter {
  name: string;
  about?: string;
  topics: Topic[];
}

export const runesMeaning = <R extends Glyph & { id: string }>(
  runes: readonly R[],
  meanings: Record<string, string>,
  noteOn?: (rune: R) => string,
): Topic['runes'] =>
  runes.flatMap((rune) =>
    sealOf([rune]).map((glyph) => ({ glyph, means: meanings[rune.id] ?? '', note: noteOn?.(rune) })),
  );

/** An example is a real draft, so that it cannot disagree with the rules. */
export function worked(says: string, draft: RollForecast | null | undefined, unit = ''): Topic['example'] {
  if (draft?.chance === undefined) return;
  return { says, sum: draft.terms.map(({ text }) => text).join(' '), comesTo: `${numberText(draft.chance)}${unit}` };
}
