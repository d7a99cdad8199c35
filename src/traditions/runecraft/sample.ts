import { withBody } from '../../games/gurps/body.ts';
import { atLevel } from '../../games/gurps/skill.ts';
import { withOwnSkills } from '../../sorcerer/skills.ts';
import type { Sample } from '../../sorcerer/sorcerer.ts';
import { withSkills } from './state.ts';

const RUNE_LEVELS = { create: 14, fire: 15, control: 17, mind: 17, protect: 13, air: 13 };

export const sample: Sample = {
  name: 'Brynja Stonehand',
  figures: { ST: 11, DX: 10, IQ: 14, HT: 11 },
  trained: (newcomer) =>
    withSkills(withBody(withOwnSkills(newcomer, { Dodge: 8 }), { runeLore: atLevel(14) }), {
      runeMaster: true,
      runes: Object.entries(RUNE_LEVELS).map(([rune, level]) => ({ rune, rating: atLevel(level) })),
      crafts: [{ id: 'smith_sample', name: 'Smith', difficulty: 'average', rating: atLevel(13) }],
    }),
};
