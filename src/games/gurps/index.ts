import type { Rules } from '../../sorcerer/sorcerer.ts';
import { fumbleTable } from './backfire.ts';
import { EDITION, SPELLS } from './body.ts';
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
  named: SPELLS.of,
} satisfies Rules;
