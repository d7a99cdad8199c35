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

// Lists of things that a player names: adding, editing and removing, the same way for all.

/** `was` is the item as its form found it, and is left out for a new one. With no `next`, it is removed. */
export interface Edit<T> {
  was?: T;
  next?: T;
}

/** A new item has no id yet, and a blank name is refused in words. */
export const editOf = <T extends Named>(item: Schema<T> & { entries: v.ObjectEntries }): Schema<Edit<T>> =>
  v.strictObject({
    was: v.optional(item),
    next: v.optional(v.strictObject({ ...item.entries, id: ShortText, name: text(80) })),
  }) as Schema<Edit<T>>;

/** Refuses a form that was opened before the latest change, as saving it would undo that. */
export function* mustBeCurrent(name: string, was: unknown, now: unknown): Procedure<void> {
  if (now === undefined) yield* refuse(`${name} has been removed since you opened this, so nothing was saved.`);
  if (!equal(was, now))
    yield* refuse(`${name} has changed since you opened this, so nothing was saved. Close it, and open it again.`);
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

/** The name to save an edit under, if the edit is current and the name is free among `items`. */
export function* checkEdit<T extends Named>(items: readonly T[], { was, next }: Edit<T>): Procedure<string> {
  const name = (next ?? was)?.name.trim() ?? '';
  yield head({ title: `${next ? (was ? 'Edit' : 'Add') : 'Remove'} ${name}` });
  if (was)
    yield* mustBeCurrent(
      was.name,
      was,
      items.find(({ id }) => id === was.id),
    );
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

/** The action behind a list's form, where the list has no rule of its own. */
export const editing = <T extends Named>(input: Schema<Edit<T>>, list: NamedList<T>): Action<Edit<T>> =>
  action(input, (sorcerer, edit) => editList(sorcerer, list, edit));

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
