import type { Tradition } from '../../../sorcerer/tradition.ts';
import { activate, activatePreview, keepFound } from './activate.ts';
import { aboutThing } from './castables.ts';
import { chances } from './chances.ts';
import { inscribe, inscribePreview } from './inscribe.ts';
import { dropRecipe, recipes, saveRecipe } from './recipes.ts';
import { enchantPreview, forge } from './runesmith.ts';
import { figures, saveCraft, saveRune, saveTechnique, setRune, setTraits, skills } from './sheet.ts';
import { FAILED_SCROLL } from './switches.ts';

/** Éran Rune Magic, from the Éran campaign wiki. */
export const runecraft = {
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
} satisfies Tradition;
