import { total } from './lists.ts';
import { figure } from './words.ts';

export interface Term {
  label: string;
  value: number;
}

export interface Sum {
  total: number;
  terms: Term[];
}

export const term = (label: string, value: number): Term => ({ label, value });

/** The first term always shows, as it is what the others modify. */
export function sum(...terms: Term[]): Sum {
  return { total: total(terms.map((t) => t.value)), terms: terms.filter((t, n) => n === 0 || t.value !== 0) };
}

export const plus = (base: Sum, ...terms: Term[]): Sum => sum(...base.terms, ...terms);

/** "Mastery 40 + skill 70 − difficulty 60" */
export function arithmetic({ terms }: Sum): string {
  return terms
    .map(({ label, value }, n) =>
      n === 0 ? `${label} ${figure(value)}` : `${value < 0 ? '−' : '+'} ${label} ${Math.abs(value)}`,
    )
    .join(' ');
}
