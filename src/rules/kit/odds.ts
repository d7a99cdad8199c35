import type { Tone } from './account.ts';

/** One result of a roll, the dice that give it, and its exact odds as a fraction and in words. */
export interface Band {
  name: string;
  tone: Tone;
  dice: string;
  share: number;
  odds: string;
}
