import { type Intent, orInstead, type Procedure, say } from '../../../engine/action.ts';
import { runFollowUp } from '../../casting/follow-ups.ts';
import type { Occasion, Sorcerer } from '../../model/sorcerer.ts';
import type { Effect } from '../../model/state.ts';
import { endEffect, titleOfEffect } from '../effects.ts';
import { effectRule } from '../rule.ts';

/** An effect with no end of its own would ask for ever, so the player can say that it is over. */
export function* mustRoll(
  sorcerer: Sorcerer,
  effect: Effect,
  { round }: Occasion,
  roll: Procedure<{ sorcerer: Sorcerer; ended?: boolean }>,
  over = 'It has ended',
): Procedure<Sorcerer> {
  const endless = effect.until === null;
  yield say(`${titleOfEffect(sorcerer, effect)}${endless ? '' : `, round ${round}`}.`);
  const outcome = yield* orInstead(endless ? [{ id: 'out', label: over }] : [], roll);
  const { sorcerer: now, ended } = outcome.picked === undefined ? outcome.result : { sorcerer, ended: true };
  return ended ? yield* endEffect(now, effect) : now;
}

/** A roll that is due at the start of each round after the one that the effect began in. */
export const repeats = effectRule<Intent>({
  kind: 'repeats',
  schema: (FollowUp) => FollowUp,
  eachRound: (roll, sorcerer, effect, key, occasion) =>
    mustRoll(sorcerer, effect, occasion, runFollowUp(key, sorcerer, roll, occasion)),
});
