export interface Rune {
  id: string;
  name: string;
  kind: 'manipulation' | 'empowering' | 'form';
  path: string;
}

const rune = (name: string, kind: Rune['kind'], path: string): Rune => ({ id: name.toLowerCase(), name, kind, path });

const RING = 'M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0';

export const RUNES: readonly Rune[] = [
  rune('Law', 'manipulation', 'M12 4l9 16H3z'),
  rune('Chaos', 'manipulation', 'M6 15a6 6 0 1 0 12 0a6 6 0 1 0-12 0M8 10L4 3M16 10l4-7M10 15h.1M14 15h.1'),
  rune('Infinity', 'empowering', 'M12 12c-3-6-9-5-9 0s6 6 9 0s9-5 9 0s-6 6-9 0'),
  rune('Death', 'empowering', 'M12 3v18M6 8h12'),
  rune('Mastery', 'empowering', 'M5 5v14h14V5M12 5v14'),
  rune('Truth', 'empowering', 'M5 4l7 8l7-8M12 12v9'),
  rune(
    'Illusion',
    'empowering',
    'M10 6a2 2 0 1 0 4 0a2 2 0 1 0-4 0M4 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0M16 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
  ),
  rune('Disorder', 'empowering', 'M4 5q10 7 0 14M20 5q-10 7 0 14'),
  rune('Beast', 'form', 'M3 5h18l-9 15zM9 9h6l-3 5z'),
  rune('Man', 'form', 'M9 6a3 3 0 1 0 6 0a3 3 0 1 0-6 0M12 9v6M6 12h12M7 21l5-6l5 6'),
  rune('Darkness', 'form', `${RING}M7 6v12M10.3 4.5v15M13.7 4.5v15M17 6v12`),
  rune('Fire', 'form', `${RING}M11 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0`),
  rune('Air', 'form', 'M12 12a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a7 7 0 0 1 13-4'),
  rune('Water', 'form', 'M3 9q3-4 6 0t6 0t6 0M3 16q3-4 6 0t6 0t6 0'),
  rune('Ice', 'form', 'M12 3v18M4 7.5l16 9M4 16.5l16-9'),
  rune('Plant', 'form', 'M12 21V11M12 14C6 14 4 10 4 6c5 0 8 3 8 8M12 11c0-5 3-7 8-7c0 5-3 7-8 7'),
  rune('Spirit', 'form', 'M6 20V10a6 6 0 0 1 12 0v10l-3-3l-3 3l-3-3zM10 10h.1M14 10h.1'),
  rune('Earth', 'form', 'M5 5h14v14H5z'),
  rune('Magic', 'form', 'M12 3q1 8 9 9q-8 1-9 9q-1-8-9-9q8-1 9-9'),
  rune('Undead', 'form', 'M9 3h6l3 5l-3 13H9L6 8zM12 8v6'),
  rune('Dragonnewt', 'form', 'M3 19l4-10l3 6l3-10l3 10l2-4l3 8z'),
  rune('Movement', 'form', 'M5 5l7 7l-7 7M13 5l7 7l-7 7'),
  rune('Stasis', 'form', 'M4 18v-3a8 8 0 0 1 16 0v3z'),
  rune('Lunar', 'form', `${RING}M12 4v16`),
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
