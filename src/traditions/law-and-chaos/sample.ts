import { withOwnSkills } from '../../sorcerer/skills.ts';
import type { Sample } from '../../sorcerer/sorcerer.ts';
import { withSkills } from './state.ts';

const RUNE_SKILLS = { law: 60, mastery: 40, infinity: 60, fire: 75 };
const SPELL_SKILLS = { 'circle-of-fire': 65, 'guiding-light': 40, 'fire-bolt': 70 };

export const sample: Sample = {
  name: 'Tim the Enchanter',
  figures: { STR: 11, CON: 13, SIZ: 12, INT: 17, POW: 16, DEX: 12, ENC: 12 },
  trained: (newcomer) =>
    withSkills(withOwnSkills(newcomer, { Dodge: 35, Scan: 48 }), {
      runes: Object.entries(RUNE_SKILLS).map(([rune, skill]) => ({ rune, skill })),
      spells: Object.entries(SPELL_SKILLS).map(([spell, skill]) => ({ spell, species: '', skill })),
    }),
};
