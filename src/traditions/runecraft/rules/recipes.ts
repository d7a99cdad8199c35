import type { Procedure } from '../../../engine/action.ts';
import { head, refuse } from '../../../engine/action.ts';
import type { Glyph } from '../../../engine/glyph.ts';
import type { Params } from '../../../engine/link.ts';
import { readLink } from '../../../engine/link.ts';
import { put } from '../../../engine/lists.ts';
import { ifGurps } from '../../../games/gurps/body.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { withBook } from '../../../sorcerer/sorcerer.ts';
import { houseBookOf } from '../state.ts';
import { inscribePreview } from './inscribe.ts';
import type { Inscription } from './inscription.ts';
import { inscriptionParams, phraseOf, readInscription, runesIn, tooFewRunes, whatItDoes } from './inscription.ts';

export interface Recipe {
  name: string;
  inscription: Inscription;
  /** For an item: the rest of its draft. */
  item?: Params;
}

const ITEM_PARAMS = ['make', 'hours', 'energy', 'pace', 'needs', 'craft', 'dr', 'hp'];

const recipe = (name: string, runes: string, kind: Inscription['kind'], effect: number, minutes: number): Recipe => ({
  name,
  inscription: { runes: runes.split(' '), kind, effect, minutes, needsLore: true },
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
  return [...own, ...RECIPES.filter(({ name }) => !own.some((other) => other.name === name))];
};

export function* saveRecipe(sorcerer: Sorcerer, params: Params): Procedure<Sorcerer> {
  const link = readLink(params);
  const inscription = readInscription(sorcerer, link, false);
  const name = link.text('name') ?? phraseOf(inscription).slice(0, 40);
  const [fault] = [...link.faults, ...tooFewRunes(inscription)];
  if (fault) return yield* refuse(fault);
  const item =
    params.make === 'item'
      ? Object.fromEntries(Object.entries(params).filter(([param]) => ITEM_PARAMS.includes(param)))
      : undefined;
  yield head({ title: `Save the recipe ${name}` });
  const book = houseBookOf(sorcerer);
  return withBook(sorcerer, 'runecraft', {
    ...book,
    recipes: put(book.recipes, { name, inscription, item }, (other) => other.name === name),
  });
}

export function* dropRecipe(sorcerer: Sorcerer, { name }: { name: string }): Procedure<Sorcerer> {
  yield head({ title: `Remove the recipe ${name}` });
  const book = houseBookOf(sorcerer);
  return withBook(sorcerer, 'runecraft', { ...book, recipes: book.recipes.filter((other) => other.name !== name) });
}

export interface RecipeRow {
  name: string;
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
    const { name, inscription } = each;
    const params = { ...inscriptionParams(inscription), ...each.item, name };
    const { figure, cost } = inscribePreview(sorcerer, params);
    const note = `${phraseOf(inscription)}: ${whatItDoes(inscription)}, ${cost}`;
    return {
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
