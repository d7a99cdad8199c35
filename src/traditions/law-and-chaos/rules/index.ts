import type { Tradition } from '../../../sorcerer/tradition.ts';
import { cast } from './cast.ts';
import { fumbleTable } from './fumble-table.ts';
import { preview } from './preview.ts';
import { figures, setRune, setSpell, setTick, setTraits, skills, skillsInUse } from './sheet.ts';
import { dropRune, dropSpell, saveRune, saveSpell, spellBook, spellPage } from './spell-book.ts';
import { DURATION_COST, FUMBLE_COST, IMPROVISED_ENC, LEAST_RUNE } from './switches.ts';

/** Rune-Based Sorcery, by Ken McKinney. */
export const lawAndChaos = {
  actions: { cast, setRune, setSpell, setTick, setTraits, saveSpell, dropSpell, saveRune, dropRune },
  views: { preview, fumbleTable, skills, spellBook, spellPage },
  switches: [LEAST_RUNE, DURATION_COST, IMPROVISED_ENC, FUMBLE_COST],
  figures,
  skillsInUse,
} satisfies Tradition;
