import type { Sorcerer } from './sorcerer.ts';

/** A ruling that a table may play another way. The first option is the default. */
export interface Switch<Id extends string = string> {
  id: string;
  name: string;
  options: readonly [{ id: Id; label: string }, ...{ id: Id; label: string }[]];
}

export function ruling<Id extends string>(sorcerer: Sorcerer | null, { id, options }: Switch<Id>): Id {
  return (options.find((option) => option.id === sorcerer?.sheet.switches[id]) ?? options[0]).id;
}
