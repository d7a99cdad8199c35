import type { Procedure } from '../../../engine/action.ts';
import type { Params } from '../../../engine/link.ts';
import { readLink } from '../../../engine/link.ts';
import { bodyOf, ifGurps, runeLoreOf } from '../../../games/gurps/body.ts';
import type { Enchanting } from '../../../games/gurps/enchanting.ts';
import { enchant as enchantItem, planEnchanting } from '../../../games/gurps/enchanting.ts';
import { spellSkill } from '../../../games/gurps/spell.ts';
import type { Figure } from '../../../sorcerer/game.ts';
import type { Edit } from '../../../sorcerer/named.ts';
import { editNamed } from '../../../sorcerer/named.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { withPractice } from '../../../sorcerer/sorcerer.ts';
import { ruling } from '../../../sorcerer/switch.ts';
import type { PrintedRow, Tradition } from '../../../sorcerer/tradition.ts';
import type { Maneuver } from '../state.ts';
import { maneuversOf } from '../state.ts';
import { castWithRune } from './cast.ts';
import { focusPreview } from './preview.ts';
import { MANEUVERS, MISDRAWN } from './switches.ts';

/** An enchantment tied to a rune: half the energy, but open to reading and breaking. */
export function enchantPreview(anyone: Sorcerer | null, params: Params): Enchanting {
  const sorcerer = ifGurps(anyone);
  const link = readLink(params);
  const spells = sorcerer ? bodyOf(sorcerer).spells : [];
  const saved = spells.find(({ name }) => name === params.spell);
  const name = saved?.name ?? link.text('spell') ?? 'Enchantment';
  const spell = { name, level: link.whole('skill', saved?.level ?? 15, 0, 99) };
  const options = spells.map((each) => ({ id: each.name, label: each.name }));
  return planEnchanting(sorcerer, link, { name, skill: spellSkill(sorcerer, spell), runed: true, broken: [], options });
}

const enchant = (sorcerer: Sorcerer, params: Params): Procedure<Sorcerer> =>
  enchantItem(sorcerer, enchantPreview(sorcerer, params));

function* saveManeuver(sorcerer: Sorcerer, edit: Edit<Maneuver>): Procedure<Sorcerer> {
  return withPractice(sorcerer, 'rune-focus', { runes: yield* editNamed(maneuversOf(sorcerer), edit) });
}

const skills = (sorcerer: Sorcerer | null): { runes: Maneuver[]; used: boolean; lore: number } => ({
  runes: maneuversOf(sorcerer),
  lore: (ifGurps(sorcerer) && sorcerer && runeLoreOf(sorcerer)) || 0,
  used: ruling(sorcerer, MANEUVERS) === 'on',
});

/** The roll to draw a rune in each medium. */
const chances = (sorcerer: Sorcerer): PrintedRow[] =>
  focusPreview(sorcerer, {})
    .media.slice(1)
    .map(({ id, name }) => ({
      name: `Rune: ${name}`,
      note: 'the margin goes to the spell',
      figure: focusPreview(sorcerer, { medium: id }).figure ?? '–',
      runes: [],
    }));

/** Rage's Rune Rules, by Chad Underkoffler. */
export const runeFocus = {
  actions: { castWithRune, enchant, saveManeuver },
  views: { focusPreview, enchantPreview, skills },
  switches: [MISDRAWN, MANEUVERS],
  chances,
  figures: (sorcerer) => maneuversOf(sorcerer).map(({ name, level }): Figure => [`${name} maneuver`, level]),
} satisfies Tradition;
