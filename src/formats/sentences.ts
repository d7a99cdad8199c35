import * as v from 'valibot';
import type { Schema } from '../engine/schema.ts';
import { key, list, name, params, skill, text, whole } from '../engine/schema.ts';
import type { HouseBook, Skills } from '../traditions/sentences/state.ts';

const says = text(2000);

export const lore: Schema<Skills> = v.object({
  runes: list(v.object({ rune: key, skill }), 600),
  selfTrained: whole(-9999, 9999),
  ownRunes: list(key, 40),
  spells: list(v.object({ name, runes: list(key, 2000), skill, says }), 2000),
  methods: list(v.object({ name, chance: whole(-500, 500), ranks: whole(-99, 999) }), 50),
});

export const book: Schema<HouseBook> = v.object({
  runes: list(
    v.object({
      name,
      kind: v.picklist(['element', 'shape', 'form', 'name', 'condition', 'power']),
      difficulty: v.picklist(['easy', 'medium', 'hard', 'very hard']),
    }),
    500,
  ),
  sentences: list(v.object({ name, params, says }), 2000),
});
