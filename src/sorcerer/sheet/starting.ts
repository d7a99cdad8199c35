import * as v from 'valibot';
import type { Glyph } from '../../engine/glyph.ts';
import { Id, list, text } from '../../engine/schema.ts';

export interface RuneOffer extends Glyph {
  id: string;
  group: string;
  /** A player's own rune has no meaning on record. */
  means?: string;
  skill?: number;
}

export interface SpellOffer {
  id: string;
  name: string;
  says: string;
  runes: Glyph[];
  chance: string | null;
  /** The spell is learnt for one species: the usual one, which may be blank. */
  species?: string;
}

export interface SpellOffers {
  spells: SpellOffer[];
  /** The skill that each starts at when none is typed, if that is the same for all. */
  usual?: number;
  more?: number;
}

export const SpellPicks = list(v.strictObject({ id: Id, species: text(40) }), 500, 1);
export type SpellPicks = v.InferOutput<typeof SpellPicks>;
