import * as v from 'valibot';
import { key, list, name, params, type Schema, skill, text, whole } from '../engine/schema.ts';
import type { Lore, SentenceBook } from '../traditions/sentences/state.ts';

const says = text(2000);

export const lore: Schema<Lore> = v.object({
  runes: list(v.object({ rune: key, skill }), 600),
  selfTrained: whole(-9999, 9999),
  ownRunes: list(key, 40),
  spells: list(v.object({ name, runes: list(key, 2000), skill, says }), 2000),
  methods: list(v.object({ name, chance: whole(-500, 500), ranks: whole(-99, 999) }), 50),
});

export const book: Schema<SentenceBook> = v.object({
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
