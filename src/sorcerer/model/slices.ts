import { Refused } from '../../engine/refusal.ts';
import { practises } from './in-force.ts';
import { type Sorcerer, withSheet } from './sorcerer.ts';
import type { Body, Lists, Named } from './state.ts';

export interface Slice<T> {
  of(sorcerer: Sorcerer): T;
  set(sorcerer: Sorcerer, changes: Partial<T>): Sorcerer;
}

/** With nobody in play a screen is a book or a calculator, and reads the blank. */
interface TraditionSlice<T> extends Slice<T> {
  of(sorcerer: Sorcerer | null): T;
}

/** Skills that are set aside read as blank, and cannot be changed. */
export function skillsSlice<T>(id: string, blank: T): TraditionSlice<T> {
  const of = (sorcerer: Sorcerer | null): T => (practises(sorcerer, id) && (sorcerer?.sheet.skills[id] as T)) || blank;
  return {
    of,
    set(sorcerer, changes) {
      if (!practises(sorcerer, id)) throw new Refused(notPractised(sorcerer, id));
      return withSheet(sorcerer, { skills: { ...sorcerer.sheet.skills, [id]: { ...of(sorcerer), ...changes } } });
    },
  };
}

export function notPractised({ rulebook, sheet }: Sorcerer, id: string): string {
  const name = rulebook.traditions.find((tradition) => tradition.id === id)?.name;
  return `${sheet.name} does not practise ${name} at present. Tick it under Edit, on the Sorcerer tab.`;
}

export function bookSlice<T extends Lists>(id: string, blank: T): TraditionSlice<T> {
  const of = (sorcerer: Sorcerer | null): T => (sorcerer?.book.traditions[id] as T | undefined) ?? blank;
  return {
    of,
    set: (sorcerer, changes) => ({
      ...sorcerer,
      book: { ...sorcerer.book, traditions: { ...sorcerer.book.traditions, [id]: { ...of(sorcerer), ...changes } } },
    }),
  };
}

/** `game` is its name in a sentence. */
export function bodySlice<T extends Body>(id: T['game'], game: string): Slice<T> {
  function of({ sheet }: Sorcerer): T {
    if (sheet.body.game !== id) throw new Refused(`${sheet.name} is not a ${game} sorcerer.`);
    return sheet.body as T;
  }
  return { of, set: (sorcerer, changes) => withSheet(sorcerer, { body: { ...of(sorcerer), ...changes } }) };
}

export interface NamedList<T extends Named> {
  of(sorcerer: Sorcerer): T[];
  set(sorcerer: Sorcerer, items: T[]): Sorcerer;
}

export const listIn = <Field extends string, State extends Record<Field, Named[]>>(
  slice: Slice<State>,
  field: Field,
): NamedList<State[Field][number]> => ({
  of: (sorcerer) => slice.of(sorcerer)[field],
  set: (sorcerer, items) => slice.set(sorcerer, { [field]: items } as Partial<State>),
});
