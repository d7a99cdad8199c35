import * as v from 'valibot';
import type { Schema } from '../engine/schema.ts';
import { count, dice, flag, key, list, name, params, points, term, text, whole } from '../engine/schema.ts';
import type { D100Body } from '../games/d100/body.ts';
import type { Effect } from '../sorcerer/effects.ts';
import type { FollowUp } from '../sorcerer/follow-ups.ts';
import type { Parts } from '../sorcerer/sorcerer.ts';
import { learning, listings } from './grimoire.ts';
import * as gurps from './gurps.ts';
import * as lawAndChaos from './law-and-chaos.ts';
import * as sentences from './sentences.ts';

const d100Body = v.object({
  game: v.literal('d100'),
  stats: v.object({ STR: points, CON: points, SIZ: points, INT: points, POW: points, DEX: points }),
  enc: points,
  age: v.nullable(whole(1, 99_999)),
  birthday: whole(1, 294),
  speciesMaxPow: points,
  magicBonus: v.nullable(whole(-999, 999)),
  hitPoints: v.nullable(points),
  stores: list(
    v.object({
      id: key,
      name,
      most: points,
      living: v.boolean(),
      staff: v.optional(v.object({ ap: points, damage: count })),
    }),
    50,
  ),
  legend: v.nullable(v.object({ rank: v.nullable(whole(0, 99)), armour: points })),
}) satisfies Schema<D100Body>;

const contest = v.object({ by: key, strength: count, against: v.picklist(['POW', 'MP']), powCheck: flag });

const followUp: Schema<FollowUp> = v.variant('kind', [
  v.object({ kind: v.literal('resist'), ...contest.entries }),
  v.object({
    kind: v.literal('strike'),
    parts: list(v.object({ dice: v.optional(dice), flat: count, physical: v.boolean() }), 40),
    spread: count,
    contest: v.optional(contest),
  }),
  v.object({ kind: v.literal('dice'), label: name, dice, text: key, rising: flag, woundsCaster: flag }),
  v.object({ kind: v.literal('against-armour'), damage: count }),
  v.object({ kind: v.literal('gm-table'), name }),
  v.object({ kind: v.picklist(['location', 'catch-fire', 'pick-friend', 'keep-sanity']) }),
]);

const moment = whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const share = v.optional(v.object({ pool: key, points: count }));

const effect: Schema<Effect> = v.object({
  id: count,
  kind: v.picklist(['spell', 'affliction']),
  name: key,
  detail: text(2000),
  count,
  since: moment,
  until: v.nullable(count),
  lasts: key,
  stopsCasting: flag,
  stopsWork: flag,
  everyRound: flag,
  stops: v.optional(key),
  lent: share,
  withheld: share,
  rolls: v.optional(list(followUp, 20)),
  atEnd: v.optional(followUp),
});

export const BOOKS = {
  'law-and-chaos': v.exactOptional(lawAndChaos.houseBook),
  sentences: v.exactOptional(sentences.book),
  runecraft: v.exactOptional(gurps.runeBook),
  grimoire: v.exactOptional(listings),
};

/** Every part passes these on its way in and on its way out, so whatever is saved can be opened again. */
export const PARTS: { [Name in keyof Parts]: Schema<Parts[Name]> } = {
  sheet: v.object({
    name,
    body: v.variant('game', [d100Body, gurps.body]),
    practices: v.object({
      'law-and-chaos': v.exactOptional(lawAndChaos.skills),
      sentences: v.exactOptional(sentences.lore),
      grimoire: v.exactOptional(learning),
      runecraft: v.exactOptional(gurps.craft),
      'rune-focus': v.exactOptional(gurps.maneuvers),
    }),
    switches: v.record(v.string(), key),
  }),
  play: v.object({
    clock: count,
    pools: list(v.object({ id: key, lost: whole(-99_999, 99_999), carry: count }), 100),
    effects: list(effect, 1000),
    modifiers: list(term, 20),
    ticks: list(key, 10_000),
    lastThing: count,
  }),
  habits: v.object({
    pinned: list(key, 10_000),
    settings: list(v.object({ of: key, params }), 20_000),
  }),
  book: v.object({
    ...BOOKS,
    packs: v.optional(list(v.object({ id: key, made: count, items: list(text(400), 20_000) }), 100)),
  }),
  satchel: gurps.satchel,
  gifts: gurps.gifts,
  projects: list(
    v.object({
      id: count,
      of: key,
      pursuit: key,
      params,
      name: key,
      needs: count,
      banked: count,
      touched: moment,
      pace: v.object({ day: whole(1, 1440), week: whole(1, 10_080) }),
    }),
    200,
  ),
};
