import { withBody } from '../../games/gurps/body.ts';
import { atLevel } from '../../games/gurps/skill.ts';
import { withOwnSkills } from '../../sorcerer/skills.ts';
import type { Sample } from '../../sorcerer/sorcerer.ts';

export const sample: Sample = {
  name: 'Fritz',
  figures: { ST: 10, DX: 11, IQ: 13, HT: 10 },
  trained: (newcomer) => withBody(withOwnSkills(newcomer, { Dodge: 5 }), { runeLore: atLevel(10) }),
};
