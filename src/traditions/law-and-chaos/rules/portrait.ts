import { capital } from '../../../engine/words.ts';
import type { Rules } from '../../../sorcerer/model/sorcerer.ts';
import { skillsOf } from '../state.ts';
import { runeOf } from './library.ts';

export const portrait = {
  knownRunes: (sorcerer) =>
    skillsOf(sorcerer).runes.map(({ rune, skill }) => ({ ...runeOf(sorcerer, rune), skill, share: skill / 100 })),
  rank(sorcerer) {
    const { rank } = skillsOf(sorcerer);
    return rank === 'proclaimed' ? 'Adept, open to challenge' : capital(rank);
  },
  particulars: (sorcerer) => (skillsOf(sorcerer).tainted ? ['tainted by Chaos'] : []),
} satisfies Partial<Rules>;
