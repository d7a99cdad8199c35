import { ownGlyph } from '../../../engine/glyph.ts';
import { slug } from '../../../engine/words.ts';
import { DRAWINGS } from '../../../games/runequest/drawings.ts';
import { findNamed } from '../../../sorcerer/ids.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import type { OwnRune } from '../state.ts';
import { houseBookOf, skillsOf } from '../state.ts';

export interface Rune extends OwnRune {
  path: string;
}

const PATHS = {
  ...DRAWINGS,
  Dragonewt: DRAWINGS.Dragonnewt,
  Bolt: 'M3 21L20 4M12 4h8v8',
  Ball: 'M10 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M2 8h5M2 12h4M2 16h5',
  Rod: 'M4 17L17 4l3 3L7 20z',
  Spike: 'M12 2l3 19H9z',
  Wall: 'M3 6h18v12H3zM3 12h18M12 6v6M8 12v6M16 12v6',
  Cone: 'M4 17L12 3l8 14a8 3.5 0 0 1-16 0',
  Cube: 'M4 9h11v11H4zM4 9l5-5h11v11l-5 5M15 9l5-5',
  Cylinder: 'M6 6a6 3 0 0 0 12 0a6 3 0 0 0-12 0v12a6 3 0 0 0 12 0V6',
  'Hollow Sphere': 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  'Hollow Cylinder': 'M4 7a8 4 0 0 0 16 0a8 4 0 0 0-16 0v10a8 4 0 0 0 16 0V7M9 7h6',
  'Hollow Cube': 'M3 3h18v18H3zM8 8h8v8H8z',
  Wolf: 'M5 3l4 5h6l4-5v9l-7 9l-7-9zM10 13h.1M14 13h.1',
  Target: 'M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 2v6M12 16v6M2 12h6M16 12h6',
  Self: 'M12 3l8 9l-8 9l-8-9zM12 9v6',
  Duration: 'M4 12a8 8 0 1 0 3-6M3 3v4h4M12 8v4l3 2',
  Range: 'M3 6v12M21 6v12M6 12h12M14 8l4 4l-4 4',
};

const runes = (kind: Rune['kind'], difficulty: Rune['difficulty'], ...names: (keyof typeof PATHS)[]): Rune[] =>
  names.map((name) => ({ id: slug(name), name, kind, difficulty, path: PATHS[name] }));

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

/** By its id, or by a name as a link spells it. */
export function findRune(sorcerer: Sorcerer | null, given: string): Rune | undefined {
  const id = ALIASES.get(given) ?? given;
  const printed = RUNES.find((rune) => rune.id === id);
  const own = printed ? undefined : findNamed(houseBookOf(sorcerer).runes, id);
  return own ? ownRune(own) : printed;
}

/** The Form of one's own species is Easy. */
export const difficultyFor = (sorcerer: Sorcerer, { id, kind, difficulty }: Rune): Rune['difficulty'] =>
  kind === 'form' && skillsOf(sorcerer).ownRunes.includes(id) ? 'easy' : difficulty;
