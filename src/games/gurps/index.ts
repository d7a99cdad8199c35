import type { GameRules } from '../../sorcerer/model/sorcerer.ts';
import { SKILLS } from '../../sorcerer/sheet/skills.ts';
import { fumbleTable } from './backfire.ts';
import { EDITION, runeLoreOf, SPELLS, STONES } from './body.ts';
import { castSpell } from './cast-spell.ts';
import { afterRounds, keepsSpell, takeWound } from './fighting.ts';
import { followUps } from './follow-up-rolls.ts';
import { readRunes } from './read-runes.ts';
import { figures, particulars, saveSpell, saveStone, setDetails, setStat, sheet } from './sheet.ts';
import { spellPreview } from './spell-view.ts';
import { keepingUp } from './spells-on.ts';
import { hit } from './wear.ts';

/** What every GURPS sorcerer has, whatever their tradition. */
export const rules = {
  actions: { setStat, setDetails, saveSpell, saveStone, castSpell, readRunes, hit },
  views: { sheet, spellPreview, fumbleTable },
  followUps,
  switches: [EDITION],
  figures,
  particulars,
  named: (sorcerer) => [...SPELLS.of(sorcerer), ...STONES.of(sorcerer), ...SKILLS.of(sorcerer)],
  skills(sorcerer) {
    const skill = runeLoreOf(sorcerer);
    return skill === undefined ? [] : [{ id: 'rune-lore', name: 'Rune Lore', skill, based: 'IQ' }];
  },

  wound: takeWound,
  spellsOn: keepingUp,
  keepsSpell,
  afterRounds,
} satisfies GameRules;
