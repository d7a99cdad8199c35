import type { Rules } from '../../../sorcerer/sorcerer.ts';
import { activate, activatePreview, keepFound } from './activate.ts';
import { aboutThing } from './castables.ts';
import { chances } from './chances.ts';
import { inscribe, inscribePreview } from './inscribe.ts';
import { dropRecipe, recipes, saveRecipe } from './recipes.ts';
import { named, received, relinked, shared, users, withRunesRespelt } from './references.ts';
import { enchantPreview, forge } from './runesmith.ts';
import { figures, saveCraft, saveRune, saveTechnique, setRune, setTraits, skills } from './sheet.ts';
import { FAILED_SCROLL } from './switches.ts';

export const rules = {
  actions: {
    inscribe,
    activate,
    keepFound,
    saveRecipe,
    dropRecipe,
    enchant: forge,
    setRune,
    setTraits,
    saveCraft,
    saveTechnique,
    saveRune,
  },
  views: { inscribePreview, activatePreview, enchantPreview, recipes, skills },
  switches: [FAILED_SCROLL],
  figures,
  chances,
  aboutThing,
  received,
  named,
  users,
  shared,
  relinked,
  adopted: withRunesRespelt,
} satisfies Rules;
