import type { OnDemand } from '../engine/on-demand.ts';
import type { Game, Sorcerer, Tradition } from '../sorcerer/sorcerer.ts';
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
  /** It is applied before the rest, as others are counted from it. */
  first?: boolean;
  /** A sorcerer of any tradition might have it, so it says nothing of whose sheet this is. */
  commonplace?: boolean;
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
  /** A game's lines that have a heading, and so follow the first tradition's own. */
  writeLast?(sorcerer: Sorcerer): string[];
  /** For a tradition with no names of its own: it is the guess unless another knows more. */
  winsTies?: boolean;
}

export interface Readable {
  sheetText: OnDemand<Dialect>;
}

export interface ReadableGame extends Game, Readable {
  /** The edition that GURPS Character Sheet's files are for, if they are for this game. */
  gcsEdition?: string;
}

/** A whole tradition: one whose sheets can be read and written as well. */
export interface ReadableTradition extends Tradition, Readable {
  game: ReadableGame;
}

/** What was made of a sheet, whether typed or from GURPS Character Sheet. */
export interface ParsedSheet {
  name: string;
  traditions: [main: ReadableTradition, ...ReadableTradition[]];
  /** The sheet did not say which rules it is for. */
  guessed: boolean;
  facts: Fact[];
  skipped: { line: number; text: string }[];
  summary?: string;
  edition?: string;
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

/** A name with digits or punctuation is quoted, so that it reads back whole. */
export const written = (name: string): string =>
  /^\p{L}[\p{L}\p{M}'/]*(?:[ -]\p{L}[\p{L}\p{M}'/]*)*$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`;

export const lineOf = (heading: string, items: string[]): string[] =>
  items.length ? [`${heading}: ${items.join(', ')}`] : [];
