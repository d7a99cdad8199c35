import type { Rules } from '../../../sorcerer/model/sorcerer.ts';
import { skillIn } from './rune-skills.ts';
import { runesOf } from './runes.ts';

export const portrait = {
  knownRunes: (sorcerer) =>
    runesOf(sorcerer).flatMap((rune) => {
      const skill = skillIn(sorcerer, rune.id);
      return skill > 0 ? { ...rune, skill, share: skill / 100 } : [];
    }),
} satisfies Partial<Rules>;
