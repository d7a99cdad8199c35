import { ownGlyph } from '../../../engine/glyph.ts';
import { ifGurps, runeLoreOf } from '../../../games/gurps/body/body.ts';
import { oddsAt } from '../../../games/gurps/rolls/success.ts';
import type { Figure, PrintedRow } from '../../../sorcerer/model/descriptions.ts';
import { ruling } from '../../../sorcerer/model/in-force.ts';
import { editing } from '../../../sorcerer/model/named.ts';
import type { Rules, Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { guide } from '../guide.ts';
import { sample } from '../sample.ts';
import { MANEUVERS, Maneuver, maneuversOf } from '../state.ts';
import { castWithRune } from './cast.ts';
import { castables } from './castables.ts';
import { enchant, enchantPreview } from './enchant.ts';
import { focusPreview } from './preview.ts';
import { learnSpells, spellOffers } from './starting.ts';
import { BY_MANEUVER, MISDRAWN } from './switches.ts';

const saveManeuver = editing(Maneuver, MANEUVERS);

const skills = (sorcerer: Sorcerer | null): { runes: Maneuver[]; used: boolean; lore: number } => ({
  runes: maneuversOf(sorcerer),
  lore: (ifGurps(sorcerer) && sorcerer && runeLoreOf(sorcerer)) || 0,
  used: ruling(sorcerer, BY_MANEUVER) === 'on',
});

const chances = (sorcerer: Sorcerer): PrintedRow[] =>
  focusPreview(sorcerer, {})
    .media.slice(1)
    .map(({ id, name }) => ({
      name: `Drawing a rune: ${name}`,
      note: 'Rune Lore roll',
      chance: focusPreview(sorcerer, { medium: id }).chance?.toString() ?? null,
      runes: [],
    }));

export const rules = {
  actions: { castWithRune, enchant, saveManeuver, learnSpells },
  views: { focusPreview, enchantPreview, skills, spellOffers },
  switches: [MISDRAWN, BY_MANEUVER],
  chances,
  named: MANEUVERS.of,
  figures: (sorcerer) => maneuversOf(sorcerer).map(({ name, level }): Figure => [`${name} maneuver`, level]),
  castables,
  guide,
  sample,
  knownRunes: (sorcerer) =>
    maneuversOf(sorcerer).map(({ name, level }) => ({
      name,
      path: ownGlyph(name),
      skill: level,
      share: oddsAt(level),
    })),
} satisfies Rules;
