import type { Switch } from './descriptions.ts';
import type { Sorcerer } from './sorcerer.ts';

export function ruling<Id extends string>(sorcerer: Sorcerer | null, { id, options }: Switch<Id>): Id {
  return (options.find((option) => option.id === sorcerer?.sheet.switches[id]) ?? options[0]).id;
}
