import { oddsAt } from '../../../games/gurps/rolls/success.ts';
import type { Rules } from '../../../sorcerer/model/sorcerer.ts';
import { skillsOf } from '../state.ts';
import { runeLevel } from './levels.ts';
import { runesOf } from './runes.ts';
import { RANKS } from './runesmith.ts';

export const portrait = {
  knownRunes: (sorcerer) =>
    runesOf(sorcerer).flatMap((rune) => {
      const skill = runeLevel(sorcerer, rune);
      return skill === undefined ? [] : { ...rune, skill, share: oddsAt(skill) };
    }),
  rank(sorcerer) {
    const { rank, runeMaster, runesmith } = skillsOf(sorcerer);
    if (runesmith) return rank ? RANKS[rank] : 'Runesmith';
    return runeMaster ? 'Rune Master' : undefined;
  },
} satisfies Partial<Rules>;
