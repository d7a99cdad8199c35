import type { Difficulty, Rating } from '../../games/gurps/skill.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { withPractice } from '../../sorcerer/sorcerer.ts';
import type { Recipe } from './rules/recipes.ts';
import type { OwnRune } from './rules/runes.ts';

export interface CraftSkill {
  name: string;
  difficulty: Difficulty;
  rating: Rating;
}

/** A Runesmith's rune: an enchantment known as a Hard technique. */
export interface Technique {
  name: string;
  /** How far under Symbol Drawing it defaults. */
  below: number;
  bought: number;
}

export interface Skills {
  runeMaster: boolean;
  runes: { rune: string; rating: Rating }[];
  crafts: CraftSkill[];
  runesmith: boolean;
  rank: number;
  symbolDrawing: Rating | null;
  techniques: Technique[];
}

export interface HouseBook {
  runes: OwnRune[];
  recipes: Recipe[];
}

export const NO_SKILLS: Skills = {
  runeMaster: false,
  runes: [],
  crafts: [],
  runesmith: false,
  rank: 0,
  symbolDrawing: null,
  techniques: [],
};

export const skillsOf = (sorcerer: Sorcerer | null): Skills => sorcerer?.sheet.practices.runecraft ?? NO_SKILLS;

export const withSkills = (sorcerer: Sorcerer, changes: Partial<Skills>): Sorcerer =>
  withPractice(sorcerer, 'runecraft', { ...skillsOf(sorcerer), ...changes });

export const houseBookOf = (sorcerer: Sorcerer | null): HouseBook =>
  sorcerer?.book.runecraft ?? { runes: [], recipes: [] };
