import * as v from 'valibot';
import { key, list, name, type Schema, skill, whole } from '../engine/schema.ts';
import { KEEPINGS, type Learning } from '../traditions/grimoire/state.ts';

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

export const learning: Schema<Learning> = v.object({
  sorcerer: v.boolean(),
  sorcery: skill,
  spells: list(spell, 2000),
});

export const listings = v.object({
  spells: list(v.pick(spell, ['name', 'range', 'minutes', 'perLevel', 'die', 'price', 'resisted', 'powCheck']), 2000),
});
