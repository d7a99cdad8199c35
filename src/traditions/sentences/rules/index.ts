import { FIGHT_FATIGUE } from '../../../games/runequest/fatigue.ts';
import type { Rules } from '../../../sorcerer/model/sorcerer.ts';
import { cast } from './cast.ts';
import { examples } from './castables.ts';
import { knowSpell, saveSentence } from './keeping.ts';
import { portrait } from './portrait.ts';
import { preview } from './preview.ts';
import { dependants, named, relinked } from './references.ts';
import { corrected } from './rune-skills.ts';
import {
  editSentence,
  editSpell,
  figures,
  saveMethod,
  saveRune,
  setRune,
  setTraits,
  skills,
  skillsInUse,
} from './sheet.ts';
import { learnSpells, runeOffers, spellOffers } from './starting.ts';
import { OTHER_RUNES, SPECIES_RUNES } from './switches.ts';

export const rules = {
  ...portrait,
  actions: {
    cast,
    saveSentence,
    editSentence,
    knowSpell,
    editSpell,
    setRune,
    setTraits,
    saveRune,
    saveMethod,
    learnSpells,
  },
  views: { preview, examples, skills, runeOffers, spellOffers },
  switches: [OTHER_RUNES, SPECIES_RUNES, FIGHT_FATIGUE],
  figures,
  skillsInUse,
  named,
  dependants,
  relinked,
  corrected,
} satisfies Rules;
