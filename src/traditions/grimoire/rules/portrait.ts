import { counted } from '../../../engine/words.ts';
import type { Rules } from '../../../sorcerer/model/sorcerer.ts';
import { skillsOf } from '../state.ts';
import { levelsInMind, manipulationLimit, memoryLimit } from './spells.ts';

export const portrait = {
  particulars: (sorcerer) => [
    `up to ${counted(manipulationLimit(sorcerer), 'level')} a cast`,
    `${levelsInMind(skillsOf(sorcerer).spells)} of ${counted(memoryLimit(sorcerer), 'level')} in mind`,
  ],
} satisfies Partial<Rules>;
