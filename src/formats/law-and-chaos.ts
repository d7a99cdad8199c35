import * as v from 'valibot';
import type { Schema } from '../engine/schema.ts';
import { dice, flag, key, list, name, points, skill, text, whole } from '../engine/schema.ts';
import type { Dial } from '../traditions/law-and-chaos/rules/dial.ts';
import type { Spell } from '../traditions/law-and-chaos/rules/spell.ts';
import { LASTINGS, MOST_DIALS, QUIRKS, REACHES } from '../traditions/law-and-chaos/rules/spell.ts';
import type { HouseBook, Skills } from '../traditions/law-and-chaos/state.ts';
import { RANKS } from '../traditions/law-and-chaos/state.ts';

const MOST_SPELLS = 5000;
const MOST_RUNES = 200;

export const skills: Schema<Skills> = v.object({
  runes: list(v.object({ rune: key, skill }), 2 * MOST_RUNES),
  spells: list(v.object({ spell: key, species: text(40), skill, setAside: flag }), MOST_SPELLS),
  rank: v.picklist(RANKS),
  others: list(v.object({ name, skill }), 200),
  ceremony: skill,
  ownRunes: list(key, 40),
  tainted: v.boolean(),
});

const dial: Schema<Dial> = v.variant('kind', [
  v.object({
    kind: v.literal('scale'),
    name,
    unit: name,
    least: points,
    first: points,
    per: whole(1, 999),
    gain: whole(1, 999),
    covers: v.optional(v.picklist(['SIZ', 'POW', 'INT'])),
    rolled: v.optional(key),
  }),
  v.object({ kind: v.literal('tiers'), name, tiers: list(v.object({ points, gives: name }), 20, 1) }),
]);

const spell: Schema<Spell> = v.object({
  id: key,
  name,
  aka: v.optional(key),
  summary: text(2000),
  difficulty: skill,
  runes: list(key, 40),
  addsRunesOf: v.optional(v.picklist(['target', 'caster'])),
  species: v.optional(text(40)),
  chaosOnly: flag,
  reach: v.picklist(REACHES),
  lasts: v.picklist(LASTINGS),
  durationCost: v.optional(whole(1, 99)),
  dials: list(dial, MOST_DIALS),
  resisted: v.optional(v.picklist(['POW', 'MP'])),
  strikes: v.optional(v.picklist(['location', 'everywhere'])),
  ignites: flag,
  rolls: v.optional(list(v.object({ label: name, dice, text: key }), 5)),
  quirk: v.optional(v.picklist(QUIRKS)),
});

export const houseBook: Schema<HouseBook> = v.object({
  spells: list(spell, MOST_SPELLS),
  runes: list(v.object({ id: key, name, kind: v.picklist(['empowering', 'form']) }), MOST_RUNES),
});
