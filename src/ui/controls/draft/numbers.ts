import type { WrittenTerm } from '../../../worker/types.ts';

export const numberText = (value: number): string => (value < 0 ? `−${-value}` : `${value}`);

export const signed = (value: number): string => (value < 0 ? numberText(value) : `+${value}`);

export const arithmetic = (terms: WrittenTerm[]): string => terms.map(({ text }) => text).join(' ');
