import { linkTo } from '../../../engine/link.ts';
import { figure } from '../../../engine/words.ts';
import type { Spell } from '../../../games/gurps/body.ts';
import { bodyOf } from '../../../games/gurps/body.ts';
import { energyAt, spellKey } from '../../../games/gurps/spell.ts';
import type { Castable, CastLine } from '../../../sorcerer/castable.ts';
import { known } from '../../../sorcerer/castable.ts';
import { findNamed } from '../../../sorcerer/ids.ts';
import { lastSetting } from '../../../sorcerer/shortcuts.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { aimedAt, chosenTarget } from '../../../sorcerer/target.ts';
import { maneuversOf } from '../state.ts';
import { readFocus, timeWith, worksInTheEnd } from './focus.ts';

function lineOf(sorcerer: Sorcerer, spell: Spell): CastLine {
  const params = {
    spell: spell.id,
    medium: 'none',
    ...lastSetting(sorcerer, spellKey(spell)),
    ...aimedAt(chosenTarget(sorcerer, 'anyone')),
  };
  const focus = readFocus(sorcerer, params);
  const { medium, skill } = focus;
  const rune = findNamed(maneuversOf(sorcerer), focus.rune)?.name ?? 'rune';
  return {
    runes: [],
    note: `at ${figure(skill.total)}, ${medium ? `${medium.name.toLowerCase()} ${rune}` : 'no rune'}: ${energyAt(focus, skill.total)} FP, ${timeWith(focus, medium)}`,
    figure: `${Math.round(100 * worksInTheEnd(sorcerer, focus, medium))}%`,
    link: linkTo('focus', params),
  };
}

export const castables = (sorcerer: Sorcerer): Castable[] =>
  bodyOf(sorcerer).spells.map((spell) => known(spellKey(spell), spell.name, () => lineOf(sorcerer, spell)));
