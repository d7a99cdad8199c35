import type { Dial, Scale } from '../../state.ts';

/** Every `per` points buy `gain`, and the first lot must be bought. */
export const each = (per: number, name: string, unit: string, gain = 1): Scale => ({
  kind: 'scale',
  name,
  unit,
  least: per,
  first: gain,
  per,
  gain,
});

/** `first` comes free, and every `per` points add one. */
export const beyond = (first: number, per: number, name: string, unit: string): Scale => ({
  ...each(per, name, unit),
  least: 0,
  first,
});

export const damage = (per: number, rolled: string, wounds = true): Scale => ({
  ...each(per, 'Damage', '#d6'),
  rolled,
  wounds,
});

/** A point for every `gain` of a characteristic, or part of it. */
export const covering = (covers: NonNullable<Scale['covers']>, gain: number): Scale => ({
  ...each(1, 'Covers', `${covers} up to #`, gain),
  covers,
});

/** A point for every full `gain` of a characteristic: what is left over is free. */
export const coveringFull = (covers: NonNullable<Scale['covers']>, gain: number): Scale => ({
  ...covering(covers, gain),
  least: 0,
  first: gain - 1,
});

export const tiers = (name: string, ...prices: [points: number, gives: string][]): Dial => ({
  kind: 'tiers',
  name,
  tiers: prices.map(([points, gives]) => ({ points, gives })),
});

export const fixed = (points: number, gives: string): Dial => tiers('Effect', [points, gives]);
