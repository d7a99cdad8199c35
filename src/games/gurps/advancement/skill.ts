import * as v from 'valibot';
import { whole } from '../../../engine/schema.ts';

export const DIFFICULTIES = ['easy', 'average', 'hard', 'very hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A skill as the player keeps it: a level as typed, or points, which follow IQ. */
export const Rating = v.strictObject({ by: v.picklist(['level', 'points']), value: whole(1, 999) });
export type Rating = v.InferOutput<typeof Rating>;

export const Level = whole(0, 99);

export const atLevel = (value: number): Rating => ({ by: 'level', value });

/** One point buys IQ + 0 to IQ − 3 by difficulty, and totals of 2, 4, 8, 12… each add one. */
export function levelOf({ by, value }: Rating, iq: number, difficulty: Difficulty): number {
  if (by === 'level') return value;
  const steps = value < 4 ? Math.floor(value / 2) : 1 + Math.floor(value / 4);
  return iq - DIFFICULTIES.indexOf(difficulty) + steps;
}

export function pointsFor(level: number, iq: number, difficulty: Difficulty): number {
  const steps = level - (iq - DIFFICULTIES.indexOf(difficulty));
  return steps < 2 ? Math.max(0, steps) + 1 : 4 * (steps - 1);
}

export const hardTechniqueCost = (levels: number): number => (levels > 0 ? levels + 1 : 0);
