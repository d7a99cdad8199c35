import type { Params } from '../engine/link.ts';
import { put } from '../engine/lists.ts';
import type { Sorcerer } from './sorcerer.ts';

export const lastSetting = (sorcerer: Sorcerer, of: string): Params | undefined =>
  sorcerer.habits.settings.find((setting) => setting.of === of)?.params;

export function remember<S extends Sorcerer>(sorcerer: S, of: string, params: Params): S {
  if (JSON.stringify(lastSetting(sorcerer, of)) === JSON.stringify(params)) return sorcerer;
  const settings = put(sorcerer.habits.settings, { of, params }, (other) => other.of === of);
  return { ...sorcerer, habits: { ...sorcerer.habits, settings } };
}

export const forget = <S extends Sorcerer>(sorcerer: S, of: string): S =>
  lastSetting(sorcerer, of)
    ? {
        ...sorcerer,
        habits: { ...sorcerer.habits, settings: sorcerer.habits.settings.filter((setting) => setting.of !== of) },
      }
    : sorcerer;
