import { unique } from '../../engine/lists.ts';
import type { Timing } from '../../sorcerer/casting/landing.ts';
import type { Pool } from '../../sorcerer/model/descriptions.ts';
import { practised } from '../../sorcerer/model/in-force.ts';
import type { GameRules, Sorcerer, Tradition } from '../../sorcerer/model/sorcerer.ts';
import type { D100Body } from './body.ts';
import type { levelOf } from './success.ts';

/** What RuneQuest and Legend each do in their own way. */
export interface BaseGame {
  /** A sorcerer who has traditions of both games takes their rounds, rolls and wounds from the one that leads. */
  leads: boolean;
  /** In seconds. */
  round: number;
  judge: typeof levelOf;
  /** What a spell is resisted with. */
  resistsWith: 'MP' | 'POW';
  /** The total, if there is one, and then each location. */
  hitPoints(sorcerer: Sorcerer): Pool[];
  /** The total that the characteristics give, if the game has one. */
  workedHitPoints?(stats: D100Body['stats']): number;
  magicPoints(POW: number): Pick<Pool, 'faints' | 'refill' | 'warning'>;
  /** Any more pools that its traditions need, and whether they keep points in a staff. */
  pools?(sorcerer: Sorcerer): Pool[];
  staves?: boolean;
  /** When a spirit or divine spell of so many points goes off. */
  timeToCast(sorcerer: Sorcerer, points: number): { timing: Timing; text: string };
  afterRounds?: GameRules['afterRounds'];
  /** A few words beside the characteristics. */
  workedOut?(stats: D100Body['stats']): string;
}

export interface D100Tradition extends Tradition {
  baseGame: BaseGame;
}

/** The base games of the traditions that are practised, with the one that leads first. */
export const baseGamesOf = (sorcerer: Sorcerer): BaseGame[] =>
  unique((practised(sorcerer) as D100Tradition[]).map(({ baseGame }) => baseGame)).sort(
    (a, b) => Number(b.leads) - Number(a.leads),
  );

/** A d100 sorcerer always has a tradition. */
export const baseGameOf = (sorcerer: Sorcerer): BaseGame => baseGamesOf(sorcerer)[0] as BaseGame;
