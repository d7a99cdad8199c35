import type { Option } from '../../engine/action.ts';
import { sameName, slug } from '../../engine/words.ts';
import { type Sorcerer, withPlay } from './sorcerer.ts';
import type { Named } from './state.ts';

/** Effects, spells, projects and things are numbered from one counter. */
export function nextNumber(sorcerer: Sorcerer): [Sorcerer, number] {
  const lastId = sorcerer.play.lastId + 1;
  return [withPlay(sorcerer, { lastId }), lastId];
}

/** Something named may travel to other phones in a pack, and so has its author's id in its own. */
export function nextId(sorcerer: Sorcerer, name: string): [Sorcerer, string] {
  const [counted, number] = nextNumber(sorcerer);
  return [counted, `${slug(name)}_${slug(sorcerer.id).slice(0, 7)}${number}`];
}

/** A link may give an id, a name, a role or, as an id starts with it, the name that the thing was first given. */
export function findNamed<T extends Named & { role?: string }>(
  items: readonly T[],
  given: string | undefined,
): T | undefined {
  if (!given) return;
  return (
    items.find(({ id }) => id === given) ??
    items.find(({ name }) => name === given) ??
    items.find(({ name }) => sameName(name, given)) ??
    items.find(({ name }) => slug(name) === given.toLowerCase()) ??
    items.find(({ role }) => role === slug(given)) ??
    items.find(({ id }) => id.startsWith(`${slug(given)}_`))
  );
}

/** The ids in a key such as "cast/fire-bolt/troll", or in a list of runes such as "fire:8,bolt". */
export const idsIn = (text: string): string[] => text.split(/[/,:]/);

export const asOptions = (items: readonly Named[]): Option[] => items.map(({ id, name }) => ({ id, label: name }));
