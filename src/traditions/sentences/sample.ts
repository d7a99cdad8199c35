import { slug } from '../../engine/words.ts';
import type { Introduction, Sample } from '../../sorcerer/model/sorcerer.ts';
import { withOwnSkills } from '../../sorcerer/sheet/skills.ts';
import { findRune } from './rules/runes.ts';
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

const introduction: Introduction = {
  like: 'String runes into any spell that you can think of.',
  seal: ['water', 'man'].flatMap((id) => findRune(null, id) ?? []),
  asks: ['ENC', 'Age'],
  apprentice: {
    name: 'Corwen',
    says: 'Knows Fire, Water, Magic, Harmony, Bolt, Range and Man: enough to burn, heal and calm.',
    figures: { STR: 10, CON: 11, SIZ: 12, INT: 16, POW: 15, DEX: 11, ENC: 3, Age: 21 },
    trained: (newcomer) =>
      withSkills(newcomer, {
        runes: Object.entries({ fire: 70, water: 50, magic: 60, harmony: 65, bolt: 85, range: 65, man: 85 }).map(
          ([rune, skill]) => ({ rune, skill }),
        ),
      }),
  },
};

export const sample: Sample = {
  introduction,
  name: 'Ysolde of Nolos',
  figures: { STR: 9, CON: 12, SIZ: 10, INT: 14, POW: 14, DEX: 10, ENC: 4, Age: 24 },
  trained: (newcomer) =>
    withSkills(withOwnSkills(newcomer, { Dodge: 28, Scan: 40 }), {
      runes: Object.entries(RUNE_SKILLS).map(([rune, skill]) => ({ rune, skill })),
    }),
  stocked: (ysolde) => withSkills(ysolde, { spells: SPELLS }),
};
