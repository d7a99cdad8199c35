import * as v from 'valibot';
import { choose, head, type Procedure, refuse } from '../../engine/action.ts';
import { equal } from '../../engine/equal.ts';
import { LABEL_LENGTH } from '../../engine/link.ts';
import { put } from '../../engine/lists.ts';
import { type Schema, ShortText, text } from '../../engine/schema.ts';
import { sameName } from '../../engine/words.ts';
import { nextId } from './ids.ts';
import type { NamedList } from './slices.ts';
import { type Action, action, type Sorcerer } from './sorcerer.ts';
import type { Named } from './state.ts';

/** What a list's form sends. A new item has no `id`, and one with no `next` is removed. */
export interface Editing<T> {
  id?: string;
  next?: T;
}

export interface Edit<T> {
  was?: T;
  next?: T;
}

/** Replaces the item that has this id or, with none, adds one with an id of its own. */
export function putItem<T extends Named>(
  sorcerer: Sorcerer,
  list: NamedList<T>,
  item: Omit<T, 'id'> & { id?: string; name: string },
): [Sorcerer, T] {
  const [counted, id] = item.id ? [sorcerer, item.id] : nextId(sorcerer, item.name);
  const kept = { ...item, id } as T;
  return [
    list.set(
      counted,
      put(list.of(counted), kept, (other) => other.id === id),
    ),
    kept,
  ];
}

/** The name to save an edit under, if it is free among `items`. */
export function* checkEdit<T extends Named>(items: readonly T[], { was, next }: Edit<T>): Procedure<string> {
  const name = (next ?? was)?.name.trim() ?? '';
  yield head({ title: `${next ? (was ? 'Edit' : 'Add') : 'Remove'} ${name}` });
  if (!name) return yield* refuse('Give it a name.');
  const twin = name !== was?.name && items.find((item) => item.id !== was?.id && sameName(item.name, name));
  return next && twin ? yield* refuse(`There is already one called ${twin.name}.`) : name;
}

export function* editList<T extends Named>(sorcerer: Sorcerer, list: NamedList<T>, edit: Edit<T>): Procedure<Sorcerer> {
  const { was, next } = edit;
  const items = list.of(sorcerer);
  const name = yield* checkEdit(items, edit);
  if (!next)
    return list.set(
      sorcerer,
      items.filter(({ id }) => id !== was?.id),
    );
  const item = { ...next, name, id: was?.id };
  return equal(item, was) ? sorcerer : putItem(sorcerer, list, item)[0];
}

export function editing<T extends Named>(
  item: Schema<T> & { entries: v.ObjectEntries },
  list: NamedList<T>,
  rule = (sorcerer: Sorcerer, edit: Edit<T>): Procedure<Sorcerer> => editList(sorcerer, list, edit),
): Action<Editing<T>> {
  // A new item has no id yet, and a blank name is refused in words.
  const typed = v.strictObject({ ...item.entries, id: ShortText, name: text(80) });
  const input = v.strictObject({ id: v.optional(ShortText), next: v.optional(typed) }) as Schema<Editing<T>>;
  const find = (sorcerer: Sorcerer, { id }: Editing<T>): T | undefined =>
    list.of(sorcerer).find((each) => each.id === id);
  const run = (sorcerer: Sorcerer, given: Editing<T>): Procedure<Sorcerer> => {
    const was = find(sorcerer, given);
    return given.id && !was ? refuse('That is no longer on the list.') : rule(sorcerer, { was, next: given.next });
  };
  return action(input, run, find);
}

/** "Mud 2", or the first such name that is free. */
export function numbered(items: readonly Named[], name: string): string {
  for (let n = 2; ; n++) {
    const free = `${name.slice(0, LABEL_LENGTH - 1 - `${n}`.length)} ${n}`;
    if (!items.some((item) => sameName(item.name, free))) return free;
  }
}

/** The id and the name to save something under. If another has that name, the player says which stays. */
export function* placeFor(
  items: readonly Named[],
  name: string,
  ownId?: string,
): Procedure<{ id?: string; name: string }> {
  const twin = items.find((item) => sameName(item.name, name));
  if (!twin || twin.id === ownId) return { id: twin?.id, name };
  const free = numbered(items, name);
  const options = [
    { id: 'both', label: `Keep both: save this as ${free}` },
    { id: 'replace', label: 'Replace it' },
  ];
  const choice = yield* choose('name', `You already have one called ${twin.name}`, options);
  return choice === 'replace' ? { id: twin.id, name } : { name: free };
}
