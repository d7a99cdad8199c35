import * as v from 'valibot';
import { Count, list, Points, whole } from '../../engine/schema.ts';
import type { Sum } from '../../engine/sum.ts';
import { sum, term } from '../../engine/sum.ts';
import { practised } from '../../sorcerer/in-force.ts';
import { listIn } from '../../sorcerer/named.ts';
import { bodySlice } from '../../sorcerer/slices.ts';
import type { Sorcerer, Tradition } from '../../sorcerer/sorcerer.ts';
import { BODY, NAMED } from '../../sorcerer/state.ts';

export const STATS = ['STR', 'CON', 'SIZ', 'INT', 'POW', 'DEX'] as const;
export type Stat = (typeof STATS)[number];

/** Magic points kept outside the sorcerer. A spirit or familiar refills like a person; a crystal or matrix by hand. */
export const Store = v.strictObject({
  ...NAMED,
  most: Points,
  living: v.boolean(),
  /** A sorcerer's staff: its armour points, and the damage that it has taken. */
  staff: v.optional(v.strictObject({ ap: Points, damage: Count })),
});
export type Store = v.InferOutput<typeof Store>;

export const D100Body = v.strictObject({
  ...BODY,
  game: v.literal('d100'),
  stats: v.strictObject(v.entriesFromList(STATS, Points)),
  enc: Points,
  /** Null when it is not tracked. */
  age: v.nullable(whole(1, 99_999)),
  /** The day of the year, from 1. */
  birthday: whole(1, 294),
  speciesMaxPow: Points,
  /** Null: worked out from the characteristics. */
  magicBonus: v.nullable(whole(-999, 999)),
  stores: list(Store, 50),
  /** For playing by Legend. `rank` is null when it is worked out. */
  legend: v.strictObject({ rank: v.nullable(whole(0, 99)), armour: Points }),
});
export type D100Body = v.InferOutput<typeof D100Body>;

export const newD100Body = ({ ENC = 0, Age, ...stats }: Record<string, number>): D100Body => ({
  game: 'd100',
  stats: stats as D100Body['stats'],
  enc: ENC,
  age: Age || null,
  birthday: 1,
  speciesMaxPow: 21,
  magicBonus: null,
  hitPoints: null,
  stores: [],
  legend: { rank: null, armour: 0 },
});

export const ifD100 = (sorcerer: Sorcerer | null): Sorcerer | null =>
  sorcerer?.sheet.body.game === 'd100' ? sorcerer : null;

const body = bodySlice<D100Body>('d100', 'RuneQuest or Legend');
export const { of: bodyOf, set: withBody } = body;
export const STORES = listIn(body, 'stores');

/** A sorcerer has Legend's pools for as long as they practise a tradition that was written for it. */
export const isForLegend = ({ edition }: Tradition): boolean => edition === 'legend';

export const playsByLegend = (sorcerer: Sorcerer): boolean => practised(sorcerer).some(isForLegend);

export function magicBonus({ stats, magicBonus: typed }: D100Body): Sum {
  if (typed !== null) return sum(term('as typed', typed));
  return sum(term('INT', stats.INT - 10), term('POW', stats.POW - 10), term('DEX', Math.ceil((stats.DEX - 10) / 2)));
}
