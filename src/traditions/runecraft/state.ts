import type { Difficulty, Rating } from '../../games/gurps/skill.ts';
import { type Sorcerer, withPractice } from '../../sorcerer/sorcerer.ts';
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

export interface Craft {
  runeMaster: boolean;
  runes: { rune: string; rating: Rating }[];
  crafts: CraftSkill[];
  runesmith: boolean;
  rank: number;
  symbolDrawing: Rating | null;
  techniques: Technique[];
}

export interface RuneBook {
  runes: OwnRune[];
  recipes: Recipe[];
}

export const NO_CRAFT: Craft = {
  runeMaster: false,
  runes: [],
  crafts: [],
  runesmith: false,
  rank: 0,
  symbolDrawing: null,
  techniques: [],
};

export const craftOf = (sorcerer: Sorcerer | null): Craft => sorcerer?.sheet.practices.runecraft ?? NO_CRAFT;

export const withCraft = (sorcerer: Sorcerer, changes: Partial<Craft>): Sorcerer =>
  withPractice(sorcerer, 'runecraft', { ...craftOf(sorcerer), ...changes });

export const runeBook = (sorcerer: Sorcerer | null): RuneBook => sorcerer?.book.runecraft ?? { runes: [], recipes: [] };
