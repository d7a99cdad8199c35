import { SKILLS } from '../../sorcerer/skills.ts';
import type { GameRules } from '../../sorcerer/sorcerer.ts';
import { fumbleTable } from './backfire.ts';
import { EDITION, runeLoreOf, SPELLS } from './body.ts';
import { afterRounds, keepsSpell, takeWound } from './fighting.ts';
import { readRunes } from './read-runes.ts';
import { figures, saveSpell, setDetails, setStat, sheet } from './sheet.ts';
import { castSpell, spellPreview } from './spell.ts';
import { hit } from './wear.ts';

/** What every GURPS sorcerer has, whatever their tradition. */
export const rules = {
  actions: { setStat, setDetails, saveSpell, castSpell, readRunes, hit },
  views: { sheet, spellPreview, fumbleTable },
  switches: [EDITION],
  figures,
  named: (sorcerer) => [...SPELLS.of(sorcerer), ...SKILLS.of(sorcerer)],
  skills(sorcerer) {
    const skill = runeLoreOf(sorcerer);
    return skill === undefined ? [] : [{ id: 'rune-lore', name: 'Rune Lore', skill, based: 'IQ' }];
  },

  wound: takeWound,
  keepsSpell,
  afterRounds,
} satisfies GameRules;
