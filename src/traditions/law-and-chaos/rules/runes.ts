import { DRAWINGS } from '../../../games/runequest/drawings.ts';

export interface Rune {
  id: string;
  name: string;
  kind: 'manipulation' | 'empowering' | 'form';
  path: string;
}

const runes = (kind: Rune['kind'], ...names: (keyof typeof DRAWINGS)[]): Rune[] =>
  names.map((name) => ({ id: name.toLowerCase(), name, kind, path: DRAWINGS[name] }));

export const RUNES: readonly Rune[] = [
  ...runes('manipulation', 'Law', 'Chaos'),
  ...runes('empowering', 'Infinity', 'Death', 'Mastery', 'Truth', 'Illusion', 'Disorder'),
  ...runes(
    'form',
    'Beast',
    'Man',
    'Darkness',
    'Fire',
    'Air',
    'Water',
    'Ice',
    'Plant',
    'Spirit',
    'Earth',
    'Magic',
    'Undead',
    'Dragonnewt',
    'Movement',
    'Stasis',
    'Lunar',
  ),
];

/** Other spellings in the text. */
export const RUNE_ALIASES: ReadonlyMap<string, string> = new Map([
  ['wind', 'air'],
  ['dragonewt', 'dragonnewt'],
]);

export const SPECIES: readonly { name: string; runes: string[] }[] = [
  { name: 'human', runes: ['man'] },
  { name: 'troll', runes: ['man', 'darkness'] },
  { name: 'agimori', runes: ['man', 'fire'] },
  { name: 'duck', runes: ['man', 'beast'] },
  { name: 'lycanthrope', runes: ['man', 'beast'] },
  { name: 'elf', runes: ['man', 'plant'] },
  { name: 'broo', runes: ['man', 'chaos'] },
  { name: 'dragonnewt', runes: ['dragonnewt'] },
  { name: 'beast', runes: ['beast'] },
  { name: 'tree', runes: ['plant'] },
];

/** The runes of "troll", or of both ends of "troll to tree", if every species named is one that we know. */
export function runesOfSpecies(name: string): string[] | undefined {
  const each = name.split(' to ').map((part) => SPECIES.find((species) => species.name === part)?.runes);
  return each.every((runes) => runes !== undefined) ? [...new Set(each.flat())] : undefined;
}

export const speciesName = (typed: string): string => typed.trim().toLowerCase().replace(/\s+/g, ' ');
