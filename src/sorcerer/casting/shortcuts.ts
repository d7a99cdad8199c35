import { equal } from '../../engine/equal.ts';
import { put } from '../../engine/lists.ts';
import type { Params } from '../../engine/params.ts';
import type { Sorcerer } from '../model/sorcerer.ts';

export const lastSetting = (sorcerer: Sorcerer, of: string): Params | undefined =>
  sorcerer.shortcuts.settings.find((setting) => setting.of === of)?.params;

export function remember(sorcerer: Sorcerer, of: string, params: Params): Sorcerer {
  if (equal(lastSetting(sorcerer, of), params)) return sorcerer;
  const settings = put(sorcerer.shortcuts.settings, { of, params }, (other) => other.of === of);
  return { ...sorcerer, shortcuts: { ...sorcerer.shortcuts, settings } };
}

export const isPinned = (sorcerer: Sorcerer | null, key: string): boolean =>
  sorcerer?.shortcuts.pinned.includes(key) ?? false;

export interface Pin {
  key: string;
  pinned: boolean;
}

export const pinOf = (sorcerer: Sorcerer | null, key: string): Pin => ({ key, pinned: isPinned(sorcerer, key) });

export function withPin(sorcerer: Sorcerer, key: string, pinned: boolean): Sorcerer {
  if (isPinned(sorcerer, key) === pinned) return sorcerer;
  const others = sorcerer.shortcuts.pinned.filter((other) => other !== key);
  return { ...sorcerer, shortcuts: { ...sorcerer.shortcuts, pinned: pinned ? [...others, key] : others } };
}
