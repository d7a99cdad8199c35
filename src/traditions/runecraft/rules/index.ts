import type { Rules } from '../../../sorcerer/model/sorcerer.ts';
import { CRAFTS } from '../state.ts';
import { activate, activateCard, activatePreview, keepFound, use } from './activate.ts';
import { aboutThing } from './castables.ts';
import { chances } from './chances.ts';
import { describe, description } from './describing.ts';
import { inscribe, inscribePreview } from './inscribe.ts';
import { craftLevel } from './levels.ts';
import { portrait } from './portrait.ts';
import { dropRecipe, recipes, saveRecipe } from './recipes.ts';
import { dependants, named, received, relinked, shared, withRunesRespelt } from './references.ts';
import { enchantPreview, forge } from './runesmith.ts';
import { figures, saveCraft, saveRune, saveTechnique, setRune, setTraits, skills } from './sheet.ts';
import { runeOffers } from './starting.ts';
import { FAILED_SCROLL } from './switches.ts';

export const rules = {
  ...portrait,
  actions: {
    inscribe,
    activate,
    activateCard,
    keepFound,
    describe,
    saveRecipe,
    dropRecipe,
    enchant: forge,
    setRune,
    setTraits,
    saveCraft,
    saveTechnique,
    saveRune,
  },
  views: { inscribePreview, activatePreview, enchantPreview, description, recipes, skills, runeOffers },
  switches: [FAILED_SCROLL],
  figures,
  skills: (sorcerer) =>
    CRAFTS.of(sorcerer).map((craft) => ({
      id: craft.id,
      name: craft.name,
      skill: craftLevel(sorcerer, craft),
      based: 'IQ',
    })),
  chances,
  aboutThing,
  use,
  received,
  named,
  dependants,
  shared,
  relinked,
  adopted: withRunesRespelt,
} satisfies Rules;
