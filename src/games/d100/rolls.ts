import * as v from 'valibot';
import type { Procedure } from '../../engine/action.ts';
import { askAmount, choose, roll, say } from '../../engine/action.ts';
import { d } from '../../engine/dice.ts';
import { Count, Flag, ShortText } from '../../engine/schema.ts';
import type { Sum } from '../../engine/sum.ts';
import { plus } from '../../engine/sum.ts';
import { rowAt } from '../../engine/table.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import type { Stat } from './body.ts';
import { bodyOf } from './body.ts';
import { ownModifiers } from './pools.ts';
import { passes, resistance, times } from './success.ts';

// The base game's rolls that come after a spell.

const LOCATIONS = [
  { from: 1, to: 3, name: 'right leg' },
  { from: 4, to: 6, name: 'left leg' },
  { from: 7, to: 10, name: 'abdomen' },
  { from: 11, to: 15, name: 'chest' },
  { from: 16, to: 17, name: 'right arm' },
  { from: 18, to: 19, name: 'left arm' },
  { from: 20, to: 20, name: 'head' },
];

export function* hitLocation(key: string, label = 'Hit location'): Procedure<string> {
  return rowAt(LOCATIONS, Math.max(1, Math.min(20, yield* roll(key, label, d(1, 20))))).name;
}

export const ownRoll = (sorcerer: Sorcerer, stat: Stat, by: number): Sum =>
  plus(times(stat, bodyOf(sorcerer).stats[stat], by), ...ownModifiers(sorcerer));

/** Where the flames take hold, if luck fails. */
export function* catchesFire(key: string, luck: Sum): Procedure<string | undefined> {
  if (!(yield* passes(`${key}:luck`, 'Luck', luck))) return yield* hitLocation(`${key}:where`, 'Where it catches');
  yield say('Lucky: nothing catches fire.');
}

export const BURNING = '1d6 damage there each round, until a whole round is spent putting it out';

/** Poison and a salamander's flames do their full damage if they overcome what opposes them, or else half. */
export function* fullOrHalf(
  key: string,
  what: string,
  damage: number,
  passive: string,
  against: number,
): Procedure<number> {
  const full = yield* passes(
    key,
    `${what} against ${passive}`,
    resistance(what.toLowerCase(), damage, passive, against),
  );
  return full ? damage : Math.ceil(damage / 2);
}

export const POW_CHECK = 'POW';

export const Contest = v.strictObject({
  /** What the caster brings, by name and amount: "your MP", 16. */
  by: ShortText,
  strength: Count,
  against: v.picklist(['POW', 'MP']),
  /** Winning exercises the caster's POW. */
  powCheck: Flag,
});
export type Contest = v.InferOutput<typeof Contest>;

export function* overcomes(key: string, sorcerer: Sorcerer, { by, strength, against }: Contest): Procedure<boolean> {
  const theirs = yield* askAmount(`${key}:theirs`, `The target’s ${against}`, 0, 999);
  const won = yield* passes(
    key,
    'Resistance',
    plus(resistance(by, strength, against, theirs), ...ownModifiers(sorcerer)),
  );
  yield won ? say('You overcome the target.', 'good') : say('The target resists.', 'bad');
  return won;
}

/** For when what follows depends on it: the player is asked whether there is anything to overcome. */
export function* getsThrough(key: string, sorcerer: Sorcerer, contest: Contest): Procedure<boolean> {
  const options = [
    { id: 'roll', label: `Overcome ${contest.against}` },
    { id: 'skip', label: 'No need to roll' },
  ];
  return (
    (yield* choose(`${key}:resists`, 'Does the target resist?', options)) === 'skip' ||
    (yield* overcomes(`${key}:resist`, sorcerer, contest))
  );
}
