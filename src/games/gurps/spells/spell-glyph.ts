import { type Glyph, glyphOf } from '../../../engine/glyph.ts';
import type { Spell } from '../body/body.ts';

export const ELEMENT_DRAWINGS = {
  Air: 'M4 9l13-6M4 15l16-7M7 21l13-7',
  Water: 'M3 10l6-5l6 5l6-5M3 19l6-5l6 5l6-5',
  Fire: 'M13 2L5 14l7 8l7-8l-3-5l-4 6',
  Magic: 'M12 2l3 7l7 3l-7 3l-3 7l-3-7l-7-3l7-3z',
};

const NAMES = { air: 'Air', water: 'Water', fire: 'Fire', none: 'Magic' } as const;

/** An ordinary spell has no runes, so its seal shows its element. */
export const spellGlyphs = ({ element }: Pick<Spell, 'element'>): Glyph[] => [
  glyphOf(NAMES[element], ELEMENT_DRAWINGS[NAMES[element]]),
];
