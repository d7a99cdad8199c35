import { equal } from '../../../engine/equal.ts';
import type { Params } from '../../../engine/params.ts';
import { sameName, slug } from '../../../engine/words.ts';
import { findNamed } from '../../../sorcerer/model/ids.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { houseBookOf, type Inscription, type Recipe } from '../state.ts';
import { inscriptionParams } from './inscription.ts';

export const recipe = (
  name: string,
  runes: string,
  kind: Inscription['kind'],
  effect: number,
  minutes: number,
  says: string,
): Recipe => ({
  id: slug(name),
  name,
  inscription: {
    runes: runes.split(' ').map((rune) => ({ id: rune.toLowerCase(), name: rune })),
    kind,
    effect,
    minutes,
    needsLore: true,
    says,
  },
});

export const BALL_OF_FIRE = recipe(
  'Ball of fire',
  'Create Fire',
  'dice',
  4,
  0,
  'A ball of flame bursts on whatever you point at.',
);
export const TERROR = recipe('Terror', 'Control Mind', 'other', 2, 0, 'One mind is filled with dread.');

/** The first five follow the text's examples. Where the effect is the GM's price, ours is only a suggestion. */
export const RECIPES: readonly Recipe[] = [
  BALL_OF_FIRE,
  recipe(
    'Frost edge',
    'Weaken Body Cold',
    'over-time',
    2,
    1,
    'A bitter cold gets into the wound, and goes on hurting.',
  ),
  TERROR,
  recipe('Walk on air', 'Move Air', 'other', 2, 1, 'The air bears your weight.'),
  recipe('Walk on air, spelt out', 'Move Body Air', 'other', 2, 1, 'The air bears your weight.'),
  recipe('Mend wounds', 'Heal Body', 'healing', 3, 0, 'Wounds close under your hand.'),
  recipe('Lamp', 'Create Light', 'other', 1, 60, 'It gives a steady light.'),
  recipe('Fire ward', 'Protect Fire', 'other', 2, 10, 'Flames turn aside from you.'),
  recipe('Steady mind', 'Protect Mind', 'other', 2, 60, 'Fear and charms find no hold on you.'),
  recipe('Hammer of wind', 'Control Air', 'dice', 2, 0, 'A fist of air strikes one foe.'),
  recipe('Smell magic', 'Sense Magic', 'other', 1, 1, 'You can tell where magic lies near you.'),
  recipe('Speak with beasts', 'Communicate Animal', 'other', 2, 10, 'You and one animal understand each other.'),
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
  const figures = (each: Inscription): Params => inscriptionParams({ ...each, says: undefined });
  return picked && equal(figures(picked.inscription), figures(inscription)) ? picked.name : undefined;
}
