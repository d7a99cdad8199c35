import type { Dependant } from '../../../sorcerer/model/descriptions.ts';
import { idsIn } from '../../../sorcerer/model/ids.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { Named } from '../../../sorcerer/model/state.ts';
import { type HouseBook, METHODS, OWN_RUNES, SENTENCES, SPELLS, skillsOf } from '../state.ts';

export const named = (sorcerer: Sorcerer): Named[] =>
  [OWN_RUNES, SENTENCES, SPELLS, METHODS].flatMap((list): Named[] => list.of(sorcerer));

export const dependants = (sorcerer: Sorcerer): Dependant[] => [
  { name: 'your skills', ids: skillsOf(sorcerer).runes.map(({ rune }) => rune) },
  { name: 'your own species', ids: skillsOf(sorcerer).ownRunes },
  ...SPELLS.of(sorcerer).map(({ name, runes }) => ({ name: `the Spell ${name}`, ids: runes })),
  ...SENTENCES.of(sorcerer).map(({ name, params }) => ({
    name: `the sentence ${name}`,
    ids: idsIn(params.runes ?? ''),
  })),
];

export const relinked = ({ runes, sentences }: HouseBook, idHere: (list: string, id: string) => string): HouseBook => ({
  runes,
  sentences: sentences.map(({ params, ...sentence }) => ({
    ...sentence,
    params: { ...params, runes: (params.runes ?? '').replace(/[^,:]+/g, (id) => idHere('runes', id)) },
  })),
});
