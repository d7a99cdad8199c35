import { ownGlyph } from '../../../engine/glyph.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import type { OwnRune } from '../state.ts';
import { houseBookOf } from '../state.ts';

export interface Rune extends OwnRune {
  path: string;
}

const rune = (name: string, word: Rune['word'], difficulty: Rune['difficulty'], path: string): Rune => ({
  id: name.toLowerCase(),
  name,
  word,
  difficulty,
  path,
});

// Verbs stand on a stave, and nouns are drawn without one.
export const RUNES: readonly Rune[] = [
  rune('Communicate', 'verb', 'average', 'M6 3v18M11 9l3 3l-3 3M15 5l6 7l-6 7'),
  rune('Weaken', 'verb', 'average', 'M12 3v7M12 14v7M6 15l6 6l6-6'),
  rune('Strengthen', 'verb', 'average', 'M12 3v18M5 6h14M5 18h14M8 12h8'),
  rune('Move', 'verb', 'average', 'M6 3v18M6 12h14M15 7l5 5l-5 5'),
  rune('Protect', 'verb', 'average', 'M12 3v18M4 6h16v7l-8 8l-8-8z'),
  rune('Heal', 'verb', 'hard', 'M12 22v-6L4 8l4-5l4 4l4-4l4 5l-8 8'),
  rune('Sense', 'verb', 'hard', 'M12 3v18M2 12l10-5l10 5l-10 5z'),
  rune('Create', 'verb', 'hard', 'M12 3v18M4 8h4M16 8h4M6 2l3 3M18 2l-3 3M7 21h10'),
  rune('Control', 'verb', 'hard', 'M7 3v18M7 4h12l-3 4l3 4H7M3 21h8'),
  rune('Transform', 'verb', 'hard', 'M12 3v18M12 3L5 8l7 4l7 4l-7 5'),
  rune('Food', 'noun', 'easy', 'M3 11h18l-5 9H8zM9 3v4M15 3v4'),
  rune('Sound', 'noun', 'easy', 'M2 12h3l3-8l4 16l4-12l3 4h3'),
  rune('Air', 'noun', 'average', 'M3 8h13l3-4M3 13h18M3 18h9l3 3'),
  rune('Fire', 'noun', 'average', 'M12 2l7 12l-4 7H9l-4-7l3-5l3 4z'),
  rune('Image', 'noun', 'average', 'M4 4h11v11H4zM9 9h11v11H9z'),
  rune('Light', 'noun', 'average', 'M12 8l4 4l-4 4l-4-4zM4 4l3 3M20 4l-3 3M4 20l3-3M20 20l-3-3'),
  rune('Plant', 'noun', 'average', 'M4 20L15 9M6 18V9l6-5h8v8l-5 6z'),
  rune('Water', 'noun', 'average', 'M2 10l5-4l5 4l5-4l5 4M2 18l5-4l5 4l5-4l5 4'),
  rune('Cold', 'noun', 'average', 'M3 5h18M4 5l3 10l3-10M12 5l4 16l4-16'),
  rune('Animal', 'noun', 'hard', 'M4 3l4 6h8l4-6v10l-8 8l-8-8z'),
  rune('Body', 'noun', 'hard', 'M12 2l3 3l-3 3l-3-3zM5 11h14l-7 5zM7 22l5-6l5 6'),
  rune('Earth', 'noun', 'hard', 'M2 19l7-13l4 8l3-4l6 9z'),
  rune('Magic', 'noun', 'hard', 'M12 2l3 7l7 3l-7 3l-3 7l-3-7l-7-3l7-3z'),
  rune('Mind', 'noun', 'hard', 'M4 20V4h16v16H9V9h6v6'),
  rune('Spirit', 'noun', 'hard', 'M5 21V9l7-6l7 6v12l-3.5-3l-3.5 3l-3.5-3z'),
];

export const runesOf = (sorcerer: Sorcerer | null): Rune[] => [
  ...RUNES,
  ...houseBookOf(sorcerer).runes.map((own) => ({ ...own, path: ownGlyph(own.name) })),
];

/** Another table's rune is drawn from its name, and taken to be an Average noun. */
export const runeOf = (sorcerer: Sorcerer | null, id: string, name = id): Rune =>
  RUNES.find((each) => each.id === id) ??
  runesOf(sorcerer).find((each) => each.id === id) ?? { ...rune(name, 'noun', 'average', ownGlyph(name)), id };
