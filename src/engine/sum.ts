import * as v from 'valibot';
import { total } from './lists.ts';
import { Name, whole } from './schema.ts';
import { numberText } from './words.ts';

export const Modifier = v.strictObject({ label: Name, value: whole(-9999, 9999) });
export type Modifier = v.InferOutput<typeof Modifier>;

export interface Term extends Modifier {
  /** The label is the working, such as "POW 16 × 5", and stands without the value. */
  worked?: boolean;
}

export interface Sum {
  total: number;
  terms: Term[];
}

export const term = (label: string, value: number): Term => ({ label, value });

export const working = (label: string, value: number): Term => ({ label, value, worked: true });

/** The first term always shows, as it is what the others modify. */
export function sum(...terms: Term[]): Sum {
  return {
    total: total(terms.map((t) => t.value)),
    terms: terms.filter((t, n) => n === 0 || t.worked || t.value !== 0),
  };
}

export const plus = (base: Sum, ...terms: Term[]): Sum => sum(...base.terms, ...terms);

/** "Mastery 40 + skill 70 − difficulty 60" */
export function arithmetic({ terms }: Sum): string {
  const written = ({ label, value, worked }: Term, n: number): string => {
    if (worked) return n === 0 ? label : `+ ${label}`;
    return n === 0 ? `${label} ${numberText(value)}` : `${value < 0 ? '−' : '+'} ${label} ${Math.abs(value)}`;
  };
  return terms.map(written).join(' ');
}
