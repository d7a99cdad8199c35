import { equal } from '../../../engine/equal.ts';
import { sameName, slug } from '../../../engine/words.ts';
import { findNamed } from '../../../sorcerer/ids.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import type { Inscription, Recipe } from '../state.ts';
import { houseBookOf } from '../state.ts';
import { inscriptionParams } from './inscription.ts';

const recipe = (name: string, runes: string, kind: Inscription['kind'], effect: number, minutes: number): Recipe => ({
  id: slug(name),
  name,
  inscription: {
    runes: runes.split(' ').map((rune) => ({ id: rune.toLowerCase(), name: rune })),
    kind,
    effect,
    minutes,
    needsLore: true,
  },
});

/** The first five follow the text's examples. Where the effect is the GM's price, ours is only a suggestion. */
export const RECIPES: readonly Recipe[] = [
  recipe('Ball of fire', 'Create Fire', 'dice', 4, 0),
  recipe('Frost edge', 'Weaken Body Cold', 'over-time', 2, 1),
  recipe('Terror', 'Control Mind', 'other', 2, 0),
  recipe('Walk on air', 'Move Air', 'other', 2, 1),
  recipe('Walk on air, spelt out', 'Move Body Air', 'other', 2, 1),
  recipe('Mend wounds', 'Heal Body', 'healing', 3, 0),
  recipe('Lamp', 'Create Light', 'other', 1, 60),
  recipe('Fire ward', 'Protect Fire', 'other', 2, 10),
  recipe('Steady mind', 'Protect Mind', 'other', 2, 60),
  recipe('Hammer of wind', 'Control Air', 'dice', 2, 0),
  recipe('Smell magic', 'Sense Magic', 'other', 1, 1),
  recipe('Speak with beasts', 'Communicate Animal', 'other', 2, 10),
];

export const recipesOf = (sorcerer: Sorcerer | null): Recipe[] => {
  const own = houseBookOf(sorcerer).recipes;
  return [...own, ...RECIPES.filter(({ name }) => !own.some((other) => sameName(other.name, name)))];
};

/** The name of the recipe that a draft began as, for as long as it still does what the recipe does. */
export function recipeName(
  sorcerer: Sorcerer | null,
  given: string | undefined,
  inscription: Inscription,
): string | undefined {
  const picked = findNamed(recipesOf(sorcerer), given);
  return picked && equal(inscriptionParams(picked.inscription), inscriptionParams(inscription))
    ? picked.name
    : undefined;
}
