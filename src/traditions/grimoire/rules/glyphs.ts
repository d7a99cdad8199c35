import type { Glyph } from '../../../engine/glyph.ts';

// This tradition has no runes, so its seals show its two tools.

export const GRIMOIRE: Glyph[] = [{ name: 'Grimoire', path: 'M12 8L3 4v13l9 4l9-4V4l-9 4v13', tint: 'spirit' }];

export const STAFF: Glyph[] = [{ name: 'Staff', path: 'M12 22V10L8 6l4-4l4 4l-4 4M8 13l8 3', tint: 'earth' }];
