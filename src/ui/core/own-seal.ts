import { signal } from '@preact/signals';
import type { Glyph } from '../../worker/types.ts';
/** The seal of the sorcerer in play. It comes after the first screen, as it needs their tradition's rules. */
export const ownSeal = signal<{ slot: string; runes: Glyph[] } | undefined>(undefined);
