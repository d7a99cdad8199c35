import type { Tradition } from '../../../sorcerer/tradition.ts';
import { cast } from './cast.ts';
import { examples } from './castables.ts';
import { preview } from './preview.ts';
import {
  editSentence,
  editSpell,
  figures,
  knowSpell,
  saveMethod,
  saveRune,
  saveSentence,
  setRune,
  setTraits,
  skills,
  skillsInUse,
} from './sheet.ts';
import { OTHER_RUNES, SPECIES_RUNES } from './switches.ts';

/** Runic Sorcery, by Peter Maranci. */
export const sentences = {
  actions: { cast, saveSentence, editSentence, knowSpell, editSpell, setRune, setTraits, saveRune, saveMethod },
  views: { preview, examples, skills },
  switches: [OTHER_RUNES, SPECIES_RUNES],
  figures,
  skillsInUse,
} satisfies Tradition;
