import * as v from 'valibot';
import { span } from './lists.ts';
import { whole } from './schema.ts';

export const MOST_DICE = 10_000;

export const Dice = v.strictObject({ count: whole(0, MOST_DICE), sides: whole(1, 999) });
export type Dice = v.InferOutput<typeof Dice>;

export const d = (count: number, sides: number): Dice => ({ count, sides });

export const D100: Dice = d(1, 100);

export const diceName = ({ count, sides }: Dice): string =>
  sides === 100 && count === 1 ? 'd100' : `${count}d${sides}`;

export const canShow = ({ count, sides }: Dice, total: number): boolean =>
  Number.isInteger(total) && total >= count && total <= count * sides;

/** Percentile dice as they lie on the table: 7 is 07 and 100 is 00. */
export const asPercentile = (total: number): string => `${total % 100}`.padStart(2, '0');

const counted = new Map<string, Map<number, number>>();

export function ways({ count, sides }: Dice): ReadonlyMap<number, number> {
  const known = counted.get(`${count}d${sides}`);
  if (known) return known;
  let totals = new Map([[0, 1]]);
  for (let die = 0; die < count; die++) {
    const next = new Map<number, number>();
    for (const [sofar, weight] of totals)
      for (const face of span(1, sides)) next.set(sofar + face, (next.get(sofar + face) ?? 0) + weight);
    totals = next;
  }
  counted.set(`${count}d${sides}`, totals);
  return totals;
}

/** The mean of `worth` over every total. Given a verdict of true or false, that is its exact probability. */
export function odds(dice: Dice, worth: (total: number) => number | boolean): number {
  let weighted = 0;
  for (const [total, weight] of ways(dice)) weighted += weight * Number(worth(total));
  return weighted / dice.sides ** dice.count;
}
