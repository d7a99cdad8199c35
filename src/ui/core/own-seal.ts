import { preference } from '../../pwa/preference.ts';
import type { Glyph } from '../../worker/types.ts';
/** The seal of the sorcerer in play. It needs their tradition's rules, so the last one known stands in meanwhile. */
export const ownSeal = preference('seal', '{}');

export function knownSeal(slot: string): Glyph[] | undefined {
  return JSON.parse(ownSeal.value)[slot];
}
