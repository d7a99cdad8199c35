import * as v from 'valibot';
import type { Procedure } from '../../../engine/action.ts';
import { head, refuse } from '../../../engine/action.ts';
import { equal } from '../../../engine/equal.ts';
import type { Glyph } from '../../../engine/glyph.ts';
import { LABEL_LENGTH, readLink } from '../../../engine/link.ts';
import { only, Params, patched } from '../../../engine/params.ts';
import { Id } from '../../../engine/schema.ts';
import { sameName, slug } from '../../../engine/words.ts';
import { ifGurps } from '../../../games/gurps/body.ts';
import { findNamed } from '../../../sorcerer/ids.ts';
import { editList, placeFor, putItem } from '../../../sorcerer/named.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { action } from '../../../sorcerer/sorcerer.ts';
import type { Named } from '../../../sorcerer/state.ts';
import type { Inscription, Recipe } from '../state.ts';
import { CRAFTS, houseBookOf, OWN_RECIPES } from '../state.ts';
import { inscribePreview } from './inscribe.ts';
import { inscriptionParams, phraseOf, readInscription, runesIn, tooFewRunes, whatItDoes } from './inscription.ts';

const ITEM_PARAMS = ['make', 'hours', 'energy', 'pace', 'needs', 'craft', 'dr', 'hp'];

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

export const saveRecipe = action(Params, function* (sorcerer, params): Procedure<Sorcerer> {
  const link = readLink(params);
  const inscription = readInscription(sorcerer, link, false);
  const wanted = link.text('name') ?? phraseOf(inscription).slice(0, LABEL_LENGTH);
  const [fault] = [...link.faults, ...tooFewRunes(inscription)];
  if (fault) return yield* refuse(fault);
  const craft = findNamed(CRAFTS.of(sorcerer), params.craft)?.id ?? null;
  const item = params.make === 'item' ? patched(only(params, ITEM_PARAMS), { craft }) : undefined;
  const own = OWN_RECIPES.of(sorcerer);
  const unchanged = own.find((each) => equal(each, { id: each.id, name: wanted, inscription, item }));
  yield head({ title: `Save the recipe ${wanted}` });
  const place = yield* placeFor(own, wanted, unchanged?.id);
  yield head({ title: `Save the recipe ${place.name}` });
  return putItem(sorcerer, OWN_RECIPES, { ...place, inscription, item })[0];
});

export const dropRecipe = action(v.strictObject({ id: Id }), function* (sorcerer, { id }): Procedure<Sorcerer> {
  const was =
    OWN_RECIPES.of(sorcerer).find((each) => each.id === id) ?? (yield* refuse('That recipe is already gone.'));
  return yield* editList(sorcerer, OWN_RECIPES, { was });
});

export interface RecipeRow extends Named {
  own: boolean;
  runes: Glyph[];
  note: string;
  target: string | null;
  params: Params;
}

/** Those that can be inscribed come first. */
export function recipes(anyone: Sorcerer | null): RecipeRow[] {
  const sorcerer = ifGurps(anyone);
  const rows = recipesOf(sorcerer).map((each) => {
    const { id, name, inscription } = each;
    const params = { ...inscriptionParams(inscription), ...each.item, name };
    const { figure, cost } = inscribePreview(sorcerer, params);
    const note = `${phraseOf(inscription)}: ${whatItDoes(inscription)}, ${cost}`;
    return {
      id,
      name,
      own: !RECIPES.includes(each),
      runes: runesIn(sorcerer, inscription),
      note,
      target: sorcerer && figure,
      params,
    };
  });
  return rows.sort((a, b) => Number(b.target !== null) - Number(a.target !== null));
}
