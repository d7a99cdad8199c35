import { levelOf } from '../../../games/gurps/advancement/skill.ts';
import { bodyOf } from '../../../games/gurps/body/body.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { type CraftSkill, skillsOf } from '../state.ts';
import type { Rune } from './runes.ts';

/** A rune has no default. */
export function runeLevel(sorcerer: Sorcerer, { id, difficulty }: Rune): number | undefined {
  const known = skillsOf(sorcerer).runes.find(({ rune }) => rune === id);
  return known && levelOf(known.rating, bodyOf(sorcerer).stats.IQ, difficulty);
}

export const craftLevel = (sorcerer: Sorcerer, { rating, difficulty }: CraftSkill): number =>
  levelOf(rating, bodyOf(sorcerer).stats.IQ, difficulty);
