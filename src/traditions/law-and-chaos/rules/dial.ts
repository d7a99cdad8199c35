import type { Dice } from '../../../engine/dice.ts';
import { d } from '../../../engine/dice.ts';
import { span } from '../../../engine/lists.ts';

/** `least` points give `first`, and every `per` more add `gain`. */
export interface Scale {
  kind: 'scale';
  name: string;
  /** The amount stands in for #. "#d6" makes it dice, which are then offered after a success. */
  unit: string;
  least: number;
  first: number;
  per: number;
  gain: number;
  /** The amount is the most of this characteristic that a target may have. */
  covers?: 'SIZ' | 'POW' | 'INT';
  /** What the rolled dice mean, with # for their total. */
  rolled?: string;
}

/** Named results at set prices. One tier is a fixed price. */
export interface Tiers {
  kind: 'tiers';
  name: string;
  tiers: { points: number; gives: string }[];
}

/** Something that a spell's points can be put on. */
export type Dial = Scale | Tiers;

export const leastPoints = (dial: Dial): number =>
  dial.kind === 'scale' ? dial.least : Math.min(...dial.tiers.map(({ points }) => points));

export const mostPoints = (dial: Dial): number =>
  dial.kind === 'scale' ? Infinity : Math.max(...dial.tiers.map(({ points }) => points));

export const amountAt = ({ least, first, per, gain }: Scale, points: number): number =>
  points < least ? 0 : first + gain * Math.floor((points - least) / per);

export function gives(dial: Dial, points: number): string {
  if (points < leastPoints(dial)) return 'nothing';
  if (dial.kind === 'scale') return dial.unit.replaceAll('#', `${amountAt(dial, points)}`);
  const best = Math.max(...dial.tiers.map((tier) => tier.points).filter((price) => price <= points));
  return dial.tiers.find((tier) => tier.points === best)?.gives ?? 'nothing';
}

export function diceAt(dial: Dial, points: number): Dice | undefined {
  if (dial.kind !== 'scale') return;
  const sides = Number(/#d(\d{1,3})\b/.exec(dial.unit)?.[1]);
  const count = amountAt(dial, points);
  return sides > 1 && count > 0 ? d(count, sides) : undefined;
}

/** The prices at which the dial gives something new, up to `most` points. */
export function stopsOf(dial: Dial, most: number): number[] {
  if (dial.kind === 'scale')
    return span(0, Math.floor((most - dial.least) / dial.per)).map((n) => dial.least + n * dial.per);
  return dial.tiers
    .map(({ points }) => points)
    .filter((points) => points <= most)
    .sort((a, b) => a - b);
}

export function priceOf(dial: Dial): string {
  if (dial.kind === 'tiers') return dial.tiers.map(({ points, gives }) => `${points} for ${gives}`).join('; ');
  const first = `${gives(dial, dial.least)} ${dial.least ? `for ${dial.least}` : 'free'}`;
  return `${first}, ${gives(dial, dial.least + dial.per)} for ${dial.least + dial.per}, and so on`;
}
