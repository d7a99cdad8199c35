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
