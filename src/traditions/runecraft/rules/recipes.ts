import * as v from 'valibot';
import { head, type Procedure, refuse } from '../../../engine/action.ts';
import { equal } from '../../../engine/equal.ts';
import type { Glyph } from '../../../engine/glyph.ts';
import { LABEL_LENGTH, readLink } from '../../../engine/link.ts';
import { only, Params, patched } from '../../../engine/params.ts';
import { Id } from '../../../engine/schema.ts';
import { ifGurps } from '../../../games/gurps/body/body.ts';
import { findNamed } from '../../../sorcerer/model/ids.ts';
import { editList, placeFor, putItem } from '../../../sorcerer/model/named.ts';
import { action, type Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { Named } from '../../../sorcerer/model/state.ts';
import { CRAFTS, OWN_RECIPES } from '../state.ts';
import { inscribePreview } from './inscribe.ts';
import { inscriptionParams, phraseOf, readInscription, runesIn, tooFewRunes, whatItDoes } from './inscription.ts';
import { RECIPES, recipeName, recipesOf } from './recipe-book.ts';

const ITEM_PARAMS = ['make', 'hours', 'energy', 'pace', 'needs', 'craft', 'dr', 'hp'];

export const saveRecipe = action(Params, function* (sorcerer, params): Procedure<Sorcerer> {
  const link = readLink(params);
  const inscription = readInscription(sorcerer, link, false);
  const wanted =
    link.text('name') ??
    recipeName(sorcerer, params.recipe, inscription) ??
    phraseOf(inscription).slice(0, LABEL_LENGTH);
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
  target?: number;
  params: Params;
}

/** Recipes that can be inscribed come first. */
export function recipes(anyone: Sorcerer | null): RecipeRow[] {
  const sorcerer = ifGurps(anyone);
  const rows = recipesOf(sorcerer).map((each) => {
    const { id, name, inscription } = each;
    const params = { ...inscriptionParams(inscription), ...each.item, recipe: id };
    const { chance, cost } = inscribePreview(sorcerer, params);
    const note = `${phraseOf(inscription)}: ${whatItDoes(inscription)}, ${cost}`;
    return {
      id,
      name,
      own: !RECIPES.includes(each),
      runes: runesIn(sorcerer, inscription),
      note,
      target: sorcerer ? chance : undefined,
      params,
    };
  });
  return rows.sort((a, b) => Number(!a.target) - Number(!b.target));
}
