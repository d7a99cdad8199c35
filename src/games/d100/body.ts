import type { Sum } from '../../engine/sum.ts';
import { sum, term } from '../../engine/sum.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { withSheet } from '../../sorcerer/sorcerer.ts';

export const STATS = ['STR', 'CON', 'SIZ', 'INT', 'POW', 'DEX'] as const;
export type Stat = (typeof STATS)[number];

/** Magic points kept outside the sorcerer. A spirit or familiar refills like a person; a crystal or matrix by hand. */
export interface Store {
  id: string;
  name: string;
  most: number;
  living: boolean;
  /** A sorcerer's staff: its armour points, and the damage that it has taken. */
  staff?: { ap: number; damage: number };
}

export interface D100Body {
  game: 'd100';
  stats: Record<Stat, number>;
  enc: number;
  /** Null when it is not tracked. */
  age: number | null;
  /** The day of the year, from 1. */
  birthday: number;
  speciesMaxPow: number;
  /** Null: worked out from the characteristics. */
  magicBonus: number | null;
  /** Null: tracked on paper. */
  hitPoints: number | null;
  stores: Store[];
  /** Set for a sorcerer who plays by Legend. `rank` is null when it is worked out. */
  legend: { rank: number | null; armour: number } | null;
}

export const newD100Body = (stats: D100Body['stats'], enc: number): D100Body => ({
  game: 'd100',
  stats,
  enc,
  age: null,
  birthday: 1,
  speciesMaxPow: 21,
  magicBonus: null,
  hitPoints: null,
  stores: [],
  legend: null,
});

export const ifD100 = (sorcerer: Sorcerer | null): Sorcerer | null =>
  sorcerer?.sheet.body.game === 'd100' ? sorcerer : null;

export function bodyOf({ sheet }: Sorcerer): D100Body {
  if (sheet.body.game !== 'd100') throw new Error(`${sheet.name} is not a RuneQuest or Legend sorcerer.`);
  return sheet.body;
}

export const withBody = <S extends Sorcerer>(sorcerer: S, changes: Partial<D100Body>): S =>
  withSheet(sorcerer, { body: { ...bodyOf(sorcerer), ...changes } });

export function magicBonus({ stats, magicBonus: typed }: D100Body): Sum {
  if (typed !== null) return sum(term('as typed', typed));
  return sum(term('INT', stats.INT - 10), term('POW', stats.POW - 10), term('DEX', Math.ceil((stats.DEX - 10) / 2)));
}
