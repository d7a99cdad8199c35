import { plain, slug } from '../../engine/words.ts';
import type { Role } from './descriptions.ts';
import type { NamedList } from './slices.ts';
import type { Sorcerer } from './sorcerer.ts';
import type { Named } from './state.ts';

export const role = (name: string, spelt?: RegExp): Role => ({ id: slug(name), name, spelt });

export const roleCalled = (roles: readonly Role[], name: string): Role | undefined =>
  roles.find((each) => each.spelt?.test(plain(name)) ?? plain(each.name) === plain(name));

/** A thing takes its role as it is given that name, and keeps it under any later one that has none. */
export function withRoles<T extends Named & { role?: string }>(
  list: NamedList<T>,
  rolesFor: (sorcerer: Sorcerer) => readonly Role[],
): NamedList<T> {
  return {
    of: list.of,
    set(sorcerer, items) {
      const unchanged = new Set(list.of(sorcerer));
      const given = (item: T): T => {
        const found = !unchanged.has(item) && roleCalled(rolesFor(sorcerer), item.name);
        return found ? { ...item, role: found.id } : item;
      };
      return list.set(sorcerer, items.map(given));
    },
  };
}
