import { slug } from '../../engine/words.ts';
import { withOwnSkills } from '../../sorcerer/skills.ts';
import type { Sample } from '../../sorcerer/sorcerer.ts';
import { type FormalSpell, withSkills } from './state.ts';

const RUNE_SKILLS = { fire: 50, bolt: 70, range: 40, man: 60, wall: 35, duration: 30 };

const formulated = (name: string, says: string, runes: string, skill: number): FormalSpell => ({
  id: `${slug(name)}_sample`,
  name,
  says,
  skill,
  params: { runes },
  runes: runes.split(',').map((rune) => rune.replace(/:.*/, '')),
});

const SPELLS = [
  formulated('Ember Dart', 'A dart of flame.', 'fire:1,bolt,range:1', 65),
  formulated('Hearth Wall', 'A wall of flame beside you.', 'fire:1,wall,duration:1', 55),
];

export const sample: Sample = {
  name: 'Ysolde of Nolos',
  figures: { STR: 9, CON: 12, SIZ: 10, INT: 14, POW: 14, DEX: 10, ENC: 4, Age: 24 },
  trained: (newcomer) =>
    withSkills(withOwnSkills(newcomer, { Dodge: 28, Scan: 40 }), {
      runes: Object.entries(RUNE_SKILLS).map(([rune, skill]) => ({ rune, skill })),
    }),
  stocked: (ysolde) => withSkills(ysolde, { spells: SPELLS }),
};
