import { put } from '../engine/lists.ts';
import type { Sorcerer, TraditionId } from '../sorcerer/sorcerer.ts';
import type { Item } from './items.ts';

/** One number that a sheet gives, and how it goes onto a sorcerer. */
export interface Fact {
  key: string;
  label: string;
  /** Null for a name with no number, which the player may type in. */
  value: number | null;
  line: number;
  /** Why the player should look at it after importing. */
  remark?: string;
  /** `other` gives any other fact as the player has left it. */
  apply(sorcerer: Sorcerer, value: number, other: (key: string) => number | undefined): Sorcerer;
}

/** How one tradition's skills are read from a sheet and written to one. */
export interface Dialect {
  /** The facts in an item that goes by this name, if the name is one that it knows. */
  known(name: string, item: Item): Fact[] | undefined;
  /** The facts in an item with a name that nothing knows, such as a house spell. */
  unknown(name: string, item: Item): Fact[] | undefined;
  /** The facts that are words, with no number. */
  traits?(text: string): Fact[];
  write(sorcerer: Sorcerer): string[];
}

/** What was made of a sheet, whether typed or from GURPS Character Sheet. */
export interface ParsedSheet {
  name: string;
  traditions: TraditionId[];
  /** The sheet did not say which rules it is for. */
  guessed: boolean;
  facts: Fact[];
  skipped: { line: number; text: string }[];
  summary?: string;
  fourthEdition?: boolean;
}

export const fact = (
  key: string,
  label: string,
  value: number | null,
  { line }: Pick<Item, 'line'>,
  apply: Fact['apply'],
  remark?: string,
): Fact => ({
  key,
  label,
  value,
  line,
  apply,
  remark,
});

/** A GURPS level: the number after a dash, or else the first bare one. Those in brackets are points. */
export const levelIn = ({ numerals }: Item): number | undefined =>
  (numerals.findLast(({ wrap, sign }) => !wrap && sign === '-') ?? numerals.find(({ wrap }) => !wrap))?.value;

export const putNamed = <T extends { name: string }>(list: T[], item: T): T[] =>
  put(list, item, ({ name }) => name === item.name);

/** A name with digits or punctuation is quoted, so that it reads back whole. */
export const written = (name: string): string =>
  /^\p{L}[\p{L}\p{M}'/]*(?:[ -]\p{L}[\p{L}\p{M}'/]*)*$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`;

export const lineOf = (heading: string, items: string[]): string[] =>
  items.length ? [`${heading}: ${items.join(', ')}`] : [];
