import * as v from 'valibot';
import type { Schema } from '../engine/schema.ts';
import { count, key, list, name, params, points, whole } from '../engine/schema.ts';
import type { GurpsBody } from '../games/gurps/body.ts';
import { EDITIONS, ELEMENTS, LANGUAGES } from '../games/gurps/body.ts';
import { DIFFICULTIES } from '../games/gurps/skill.ts';
import type { Gifts, Giving, Goods, Thing } from '../sorcerer/satchel/thing.ts';
import type { Skills as Maneuvers } from '../traditions/rune-focus/state.ts';
import type { Inscription } from '../traditions/runecraft/rules/inscription.ts';
import type { Skills as Craft, HouseBook as RuneBook } from '../traditions/runecraft/state.ts';

const level = whole(0, 99);
const rating = v.object({ by: v.picklist(['level', 'points']), value: whole(1, 999) });

export const body = v.object({
  game: v.literal('gurps'),
  edition: v.picklist(EDITIONS),
  stats: v.object({ ST: points, DX: points, IQ: points, HT: points }),
  fatigue: v.nullable(points),
  hitPoints: v.nullable(points),
  points: whole(0, 9999),
  runeLore: v.nullable(rating),
  language: v.picklist(LANGUAGES),
  spells: list(
    v.object({
      name,
      level,
      energy: points,
      seconds: whole(1, 999_999),
      minutes: whole(0, 999_999),
      element: v.picklist(ELEMENTS),
    }),
    2000,
  ),
}) satisfies Schema<GurpsBody>;

export const craft: Schema<Craft> = v.object({
  runeMaster: v.boolean(),
  runes: list(v.object({ rune: key, rating }), 400),
  crafts: list(v.object({ name, difficulty: v.picklist(DIFFICULTIES), rating }), 200),
  runesmith: v.boolean(),
  rank: whole(0, 6),
  symbolDrawing: v.nullable(rating),
  techniques: list(v.object({ name, below: level, bought: level }), 500),
});

export const maneuvers: Schema<Maneuvers> = v.object({ runes: list(v.object({ name, level }), 200) });

const inscription: Schema<Inscription> = v.object({
  runes: list(name, 12, 2),
  kind: v.picklist(['dice', 'healing', 'over-time', 'other']),
  effect: whole(1, 99),
  minutes: whole(0, 60),
  needsLore: v.boolean(),
});

export const runeBook: Schema<RuneBook> = v.object({
  runes: list(
    v.object({ name, word: v.picklist(['verb', 'noun']), difficulty: v.picklist(['easy', 'average', 'hard']) }),
    200,
  ),
  recipes: list(v.object({ name, inscription, item: v.optional(params) }), 2000),
});

const goods = v.object({
  name,
  form: v.picklist(['scroll', 'item']),
  count: whole(1, 9999),
  maker: v.nullable(v.object({ id: key, name })),
  formerMaker: v.optional(v.object({ id: key, name })),
  dr: points,
  hp: v.nullable(whole(1, 999)),
  damage: count,
  inscription: v.optional(inscription),
  enchantments: list(v.object({ name, runed: v.boolean(), broken: v.boolean() }), 30),
}) satisfies Schema<Goods>;

export const satchel: Schema<Thing[]> = list(v.object({ id: count, ...goods.entries }), 5000);

export const giving = v.object({ id: key, from: name, goods }) satisfies Schema<Giving>;

export const gifts: Schema<Gifts> = v.object({
  given: list(v.object({ ...giving.entries, when: key }), 20_000),
  taken: list(key, 20_000),
});
