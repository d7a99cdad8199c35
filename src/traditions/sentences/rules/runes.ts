import { type Glyph, glyphOf, ownGlyph } from '../../../engine/glyph.ts';
import { slug } from '../../../engine/words.ts';
import { DRAWINGS } from '../../../games/runequest/drawings.ts';
import { findNamed } from '../../../sorcerer/model/ids.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { houseBookOf, type OwnRune, skillsOf } from '../state.ts';

export type Rune = OwnRune & Glyph;

const PATHS = {
  ...DRAWINGS,
  Dragonewt: DRAWINGS.Dragonnewt,
  Bolt: 'M12 21V3M6 10l6-7l6 7',
  Ball: 'M12 4l8 8l-8 8l-8-8z',
  Rod: 'M12 3v18M8 3h8M8 21h8',
  Spike: 'M7 3l5 19l5-19',
  Wall: 'M2 8h20M2 16h20M7 4v16M17 4v16',
  Cone: 'M20 4L3 12l17 8M14 7v10',
  Cube: 'M12 3l8 4v10l-8 4l-8-4V7zM4 7l8 4l8-4M12 11v10',
  Cylinder: 'M6 6l6-4l6 4v12l-6 4l-6-4z',
  'Hollow Sphere': 'M12 2l10 10l-10 10L2 12zM12 8l4 4l-4 4l-4-4z',
  'Hollow Cylinder': 'M5 6l7-4l7 4v12l-7 4l-7-4zM10 9h4v6h-4z',
  'Hollow Cube': 'M3 3h18v18H3zM8 8h8v8H8z',
  Wolf: 'M3 4h18M4 4l4 16l4-12l4 12l4-16',
  Target: 'M4 3l8 6l8-6M4 21l8-6l8 6M12 9v6',
  Self: 'M12 2v20M12 6l7 6l-7 6l-7-6z',
  Duration: 'M4 4v16L20 4v16z',
  Range: 'M5 3v18M5 12l15-8M5 19l15-8',
};

const runes = (kind: Rune['kind'], difficulty: Rune['difficulty'], ...names: (keyof typeof PATHS)[]): Rune[] =>
  names.map((name) => ({ id: slug(name), kind, difficulty, ...glyphOf(name, PATHS[name]) }));

export const RUNES: readonly Rune[] = [
  ...runes('element', 'hard', 'Fire', 'Earth', 'Water', 'Air', 'Light', 'Darkness'),
  ...runes('element', 'very hard', 'Magic'),
  ...runes('shape', 'easy', 'Bolt'),
  ...runes('shape', 'medium', 'Ball', 'Rod', 'Spike'),
  ...runes('shape', 'hard', 'Wall', 'Cone', 'Cube', 'Cylinder'),
  ...runes('shape', 'very hard', 'Hollow Sphere', 'Hollow Cylinder', 'Hollow Cube'),
  ...runes('form', 'hard', 'Man', 'Beast', 'Plant', 'Dragonewt', 'Spirit', 'Chaos', 'Wolf'),
  ...runes('form', 'very hard', 'Target'),
  ...runes('name', 'very hard', 'Self'),
  ...runes('condition', 'very hard', 'Range', 'Duration', 'Mastery', 'Infinity'),
  ...runes(
    'power',
    'hard',
    'Harmony',
    'Disorder',
    'Fertility',
    'Death',
    'Stasis',
    'Movement',
    'Truth',
    'Illusion',
    'Luck',
    'Fate',
  ),
];

export const ALIASES: ReadonlyMap<string, string> = new Map([
  ['dark', 'darkness'],
  ['dragonnewt', 'dragonewt'],
]);

const ownRune = (own: OwnRune): Rune => ({ ...own, path: ownGlyph(own.name) });

export const runesOf = (sorcerer: Sorcerer | null): Rune[] => [...RUNES, ...houseBookOf(sorcerer).runes.map(ownRune)];

/** A link may give a rune's name in place of its id. */
export function findRune(sorcerer: Sorcerer | null, given: string): Rune | undefined {
  const id = ALIASES.get(given) ?? given;
  const printed = RUNES.find((rune) => rune.id === id);
  const own = printed ? undefined : findNamed(houseBookOf(sorcerer).runes, id);
  return own ? ownRune(own) : printed;
}

/** The Form of one's own species is Easy. */
export const difficultyFor = (sorcerer: Sorcerer, { id, kind, difficulty }: Rune): Rune['difficulty'] =>
  kind === 'form' && skillsOf(sorcerer).ownRunes.includes(id) ? 'easy' : difficulty;
