import { ownGlyph } from '../../../engine/glyph.ts';
import { oddsAt } from '../../../games/gurps/rolls/success.ts';
import type { Rules } from '../../../sorcerer/model/sorcerer.ts';
import { maneuversOf } from '../state.ts';
export const portrait = {
  knownRunes: (sorcerer) =>
    maneuversOf(sorcerer).map(({ name, level }) => ({
      name,
      path: ownGlyph(name),
      skill: level,
      share: oddsAt(level),
    })),
} satisfies Partial<Rules>;
