import { type Dice, d } from '../../engine/dice.ts';
/** The rounds of Ceremony that earn 1d6, 2d6 and so on. Recalled from the base game, so a draft can override them. */
export const CEREMONY_ROUNDS = [0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89] as const;

export const MOST_CEREMONY_DICE = CEREMONY_ROUNDS.length - 1;

export const ceremonyBonus = (rolled: number, skill: number): number => Math.min(rolled, skill);

export const ceremonyDice = (count: number): Dice => d(count, 6);
