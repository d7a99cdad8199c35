import { total } from '../../engine/lists.ts';
import { figure, signed } from '../../engine/words.ts';
import type { Castable } from '../castable.ts';

/** What the next step in one rune would do. */
export interface Advice {
  rune: string;
  step: string;
  cost: string;
  gains: string[];
  reached: string[];
  worth: number;
  link: string;
}

/** `rank` is the chance, for anything within reach. */
export type Prospect = Pick<Castable, 'key' | 'name' | 'group' | 'rank'>;

/** Compares what could be cast before and after, as the casting rules themselves list it. */
export function benefits(
  before: Prospect[],
  after: Prospect[],
  unit: string,
): Pick<Advice, 'gains' | 'reached' | 'worth'> {
  const was = new Map(before.map((row) => [row.key, row]));
  const usable = after.filter(({ group, rank }) => group === 'known' || (group !== 'beyond' && rank > 0));
  const reached = usable.filter(({ key }) => was.get(key)?.group === 'beyond');
  const gained = usable
    .filter(({ key }) => was.get(key)?.group !== 'beyond')
    .map((row) => ({ ...row, by: row.rank - (was.get(row.key)?.rank ?? row.rank) }))
    .filter(({ by }) => by > 0);
  return {
    gains: gained.map(({ name, by }) => `${name} ${signed(by)}${unit}`),
    reached: reached.map(({ name, rank }) => `${name} at ${figure(rank)}${unit}`),
    // What is known is used most, so it counts double. Something new counts for what its chance would be.
    worth:
      total(gained.map(({ group, by }) => (group === 'known' ? 2 : 1) * by)) + total(reached.map(({ rank }) => rank)),
  };
}

export const ranked = (advice: Advice[]): Advice[] => advice.sort((a, b) => b.worth - a.worth);
