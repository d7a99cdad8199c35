import { type Glyph, glyphOf, ownGlyph } from '../../../engine/glyph.ts';
import { ELEMENT_DRAWINGS } from '../../../games/gurps/spells/spell-glyph.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { houseBookOf, type OwnRune } from '../state.ts';

export type Rune = OwnRune & Glyph;

const rune = (name: string, word: Rune['word'], difficulty: Rune['difficulty'], path: string): Rune => ({
  id: name.toLowerCase(),
  word,
  difficulty,
  ...glyphOf(name, path),
});

// Verbs stand on a stave, and nouns are drawn without one.
export const RUNES: readonly Rune[] = [
  rune('Communicate', 'verb', 'average', 'M6 3v18M11 8l4 4l-4 4M15 4l6 8l-6 8'),
  rune('Weaken', 'verb', 'average', 'M12 3v7M12 14v7M5 4l7 6M19 20l-7-6'),
  rune('Strengthen', 'verb', 'average', 'M12 3v18M5 10l7-7l7 7M5 17l7-7l7 7'),
  rune('Move', 'verb', 'average', 'M7 3v18M7 5l11 7l-11 7'),
  rune('Protect', 'verb', 'average', 'M12 3v18M5 4v9l7 8l7-8V4'),
  rune('Heal', 'verb', 'hard', 'M12 3v18M5 4l7 7l7-7M7 16h10'),
  rune('Sense', 'verb', 'hard', 'M12 3v18M4 8l8-5l8 5M4 8v5M20 8v5'),
  rune('Create', 'verb', 'hard', 'M7 21V3M7 10l11-7M7 16l13-8'),
  rune('Control', 'verb', 'hard', 'M12 3v18M4 4v6h16V4M7 21h10'),
  rune('Transform', 'verb', 'hard', 'M12 3v18M12 3L5 8l14 8l-7 5'),
  rune('Food', 'noun', 'easy', 'M3 10l5 10h8l5-10M12 3l4 4l-4 4l-4-4z'),
  rune('Sound', 'noun', 'easy', 'M4 9l3 3l-3 3M9 6l5 6l-5 6M14 3l7 9l-7 9'),
  rune('Air', 'noun', 'average', ELEMENT_DRAWINGS.Air),
  rune('Fire', 'noun', 'average', ELEMENT_DRAWINGS.Fire),
  rune('Image', 'noun', 'average', 'M9 5l7 7l-7 7l-7-7zM15 5l7 7l-7 7l-7-7z'),
  rune('Light', 'noun', 'average', 'M12 8l4 4l-4 4l-4-4zM4 4l3 3M20 4l-3 3M4 20l3-3M20 20l-3-3'),
  rune('Plant', 'noun', 'average', 'M12 21L4 13M12 21l8-8M12 14L7 8l5-6l5 6z'),
  rune('Water', 'noun', 'average', ELEMENT_DRAWINGS.Water),
  rune('Cold', 'noun', 'average', 'M3 5h18M4 5l3 10l3-10M12 5l4 16l4-16'),
  rune('Animal', 'noun', 'hard', 'M4 3v5l8 4l8-4V3M12 12L7 21h10z'),
  rune('Body', 'noun', 'hard', 'M5 21V3l14 9M19 21V3L5 12'),
  rune('Earth', 'noun', 'hard', 'M2 19l10-14l10 14zM7 12l5 7l5-7'),
  rune('Magic', 'noun', 'hard', ELEMENT_DRAWINGS.Magic),
  rune('Mind', 'noun', 'hard', 'M4 20V4h16v16H9V9h6v6'),
  rune('Spirit', 'noun', 'hard', 'M12 2l5 5l-5 5l-5-5zM5 13l7 5l7-5M8 19l4 3l4-3'),
];

export const runesOf = (sorcerer: Sorcerer | null): Rune[] => [
  ...RUNES,
  ...houseBookOf(sorcerer).runes.map((own) => ({ ...own, path: ownGlyph(own.name) })),
];

/** Another table's rune is drawn from its name, and taken to be an Average noun. */
export const runeOf = (sorcerer: Sorcerer | null, id: string, name = id): Rune =>
  RUNES.find((each) => each.id === id) ??
  runesOf(sorcerer).find((each) => each.id === id) ?? { ...rune(name, 'noun', 'average', ownGlyph(name)), id };
