import { withOwnSkills } from '../../sorcerer/skills.ts';
import type { Sample } from '../../sorcerer/sorcerer.ts';
import { knownAt, withSpell } from './rules/spells.ts';
import { withSkills } from './state.ts';

export const sample: Sample = {
  name: 'Sangor',
  figures: { STR: 10, CON: 11, SIZ: 12, INT: 16, POW: 17, DEX: 14 },
  trained: (newcomer) =>
    [knownAt('Fire/Frost', 3, 45), knownAt('Summon Salamander', 2, 38)].reduce(
      withSpell,
      withSkills(withOwnSkills(newcomer, { Dodge: 32 }), { sorcery: 61 }),
    ),
};
