import * as v from 'valibot';
import type { Schema } from '../engine/schema.ts';
import { key, list, name, skill, whole } from '../engine/schema.ts';
import type { Skills } from '../traditions/grimoire/state.ts';
import { KEEPINGS } from '../traditions/grimoire/state.ts';

const spell = v.object({
  name,
  levels: whole(1, 99),
  skill,
  memorised: whole(0, 99),
  kept: v.picklist(KEEPINGS),
  deciphered: v.optional(v.union([v.literal(true), skill])),
  studied: v.optional(v.boolean()),
  range: key,
  minutes: whole(0, 999_999),
  perLevel: key,
  die: whole(0, 100),
  price: whole(0, 999_999),
  resisted: v.boolean(),
  powCheck: v.boolean(),
});

export const learning: Schema<Skills> = v.object({
  sorcerer: v.boolean(),
  sorcery: skill,
  spells: list(spell, 2000),
});

export const listings = v.object({
  spells: list(v.pick(spell, ['name', 'range', 'minutes', 'perLevel', 'die', 'price', 'resisted', 'powCheck']), 2000),
});
