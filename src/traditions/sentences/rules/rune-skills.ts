import { put } from '../../../engine/lists.ts';
import { bodyOf } from '../../../games/d100/body.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { skillsOf, withSkills } from '../state.ts';

export const SELF_A_YEAR = 5;

const selfByAge = (sorcerer: Sorcerer): number => SELF_A_YEAR * (bodyOf(sorcerer).age ?? 0);

/** Self is five times the sorcerer's age. The magic bonus is left to the Casting, so that it counts once. */
export function skillIn(sorcerer: Sorcerer, id: string): number {
  const { selfTrained, runes } = skillsOf(sorcerer);
  return id === 'self' ? selfByAge(sorcerer) + selfTrained : (runes.find(({ rune }) => rune === id)?.skill ?? 0);
}

export function withRuneSkill(sorcerer: Sorcerer, rune: string, skill: number): Sorcerer {
  const { runes } = skillsOf(sorcerer);
  if (rune === 'self') return withSkills(sorcerer, { selfTrained: skill - selfByAge(sorcerer) });
  const next = put(runes, { rune, skill }, (each) => each.rune === rune);
  return withSkills(sorcerer, { runes: next.filter((each) => each.skill !== 0) });
}

/** A Self that was typed or trained stays as it is when the age is corrected. Otherwise it follows. */
export const corrected = (before: Sorcerer, after: Sorcerer): Sorcerer =>
  skillsOf(before).selfTrained ? withRuneSkill(after, 'self', skillIn(before, 'self')) : after;
