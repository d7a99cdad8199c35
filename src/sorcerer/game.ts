import type { Procedure } from '../engine/action.ts';
import { runequest } from '../games/d100/game.ts';
import { gurps } from '../games/gurps/game.ts';
import type { Pool } from './pools.ts';
import type { Body, Sorcerer } from './sorcerer.ts';

/** A named value on the sheet. The journal says what changed by comparing these. */
export type Figure = [name: string, value: string | number];

/** One box of a date, such as the season: its size in seconds, and its names or else its first number. */
export interface DatePart {
  name: string;
  seconds: number;
  names?: readonly string[];
  first?: number;
}

/** What a family of games gives to all of its traditions. */
export interface Game {
  round(sorcerer: Sorcerer): number;
  firstDay: number;
  season: number;
  year: number;
  /** Birthdays since an earlier time. */
  aged?<S extends Sorcerer>(sorcerer: S, from: number): Procedure<S>;
  /** From the largest part down to the day. */
  dateParts: DatePart[];
  shortDate(clock: number): string;
  fullDate(clock: number): string;
  pools(sorcerer: Sorcerer): Pool[];
  figures(sorcerer: Sorcerer): Figure[];
}

const GAMES: Record<Body['game'], Game> = { d100: runequest, gurps };

export const gameOf = (body: Body): Game => GAMES[body.game];

export const poolsOf = (sorcerer: Sorcerer): Pool[] => gameOf(sorcerer.sheet.body).pools(sorcerer);
