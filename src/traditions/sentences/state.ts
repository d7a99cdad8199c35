import type { Params } from '../../engine/link.ts';
import { put } from '../../engine/lists.ts';
import { bodyOf } from '../../games/d100/body.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { withBook, withPractice } from '../../sorcerer/sorcerer.ts';
import type { OwnRune } from './rules/runes.ts';

/** A way of evoking runes, with whatever the GM says that it adds to the chance and to the strike ranks. */
export interface Method {
  name: string;
  chance: number;
  ranks: number;
}

/** A sentence made into a skill of its own. */
export interface FormalSpell {
  name: string;
  /** An element is listed once for each use that it was formulated with. */
  runes: string[];
  skill: number;
  /** What the GM said that it does. */
  says: string;
}

export interface Skills {
  runes: { rune: string; skill: number }[];
  /** What training has added to the Self rune. */
  selfTrained: number;
  /** The runes of the sorcerer's own species. */
  ownRunes: string[];
  spells: FormalSpell[];
  /** The first is the usual one. */
  methods: Method[];
}

export interface SavedSentence {
  name: string;
  params: Params;
  says: string;
}

export interface HouseBook {
  runes: OwnRune[];
  sentences: SavedSentence[];
}

export const NO_SKILLS: Skills = { runes: [], selfTrained: 0, ownRunes: ['man'], spells: [], methods: [] };

export const skillsOf = (sorcerer: Sorcerer | null): Skills => sorcerer?.sheet.practices.sentences ?? NO_SKILLS;

export const withSkills = (sorcerer: Sorcerer, changes: Partial<Skills>): Sorcerer =>
  withPractice(sorcerer, 'sentences', { ...skillsOf(sorcerer), ...changes });

export const houseBookOf = (sorcerer: Sorcerer | null): HouseBook =>
  sorcerer?.book.sentences ?? { runes: [], sentences: [] };

export const withHouseBook = (sorcerer: Sorcerer, changes: Partial<HouseBook>): Sorcerer =>
  withBook(sorcerer, 'sentences', { ...houseBookOf(sorcerer), ...changes });

const selfByAge = (sorcerer: Sorcerer): number => 5 * (bodyOf(sorcerer).age ?? 0);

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
