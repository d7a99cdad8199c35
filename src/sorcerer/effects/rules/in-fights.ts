import { type Intent, orInstead, type Procedure, say } from '../../../engine/action.ts';
import { runFollowUp, SKIP } from '../../casting/follow-ups.ts';
import { gameOf } from '../../model/in-force.ts';
import type { Sorcerer } from '../../model/sorcerer.ts';
import type { Effect } from '../../model/state.ts';
import { titleOfEffect } from '../effects.ts';
import { type EffectRuleOf, effectRule, withoutRule } from '../rule.ts';

export const roundOfFight = (sorcerer: Sorcerer): number | undefined =>
  sorcerer.play.fight && gameOf(sorcerer).round(sorcerer);

/** The roll may not matter to anyone. `quiet` is the sorcerer if the player wants to hear no more of it. */
export function* mayRoll(
  sorcerer: Sorcerer,
  effect: Effect,
  roll: Procedure<{ sorcerer: Sorcerer }>,
  quiet: Sorcerer,
): Procedure<Sorcerer> {
  yield say(`${titleOfEffect(sorcerer, effect)}.`);
  const outcome = yield* orInstead([SKIP, { id: 'quiet', label: 'Stop asking' }], roll);
  if (outcome.picked === undefined) return outcome.result.sorcerer;
  return outcome.picked === 'quiet' ? quiet : sorcerer;
}

/** A roll that is offered in each later round of a fight. */
export const inFights: EffectRuleOf<Intent> = effectRule<Intent>({
  kind: 'in-fights',
  schema: (FollowUp) => FollowUp,
  every: (_, sorcerer) => roundOfFight(sorcerer),
  eachRound: (roll, sorcerer, effect, key, occasion) =>
    mayRoll(sorcerer, effect, runFollowUp(key, sorcerer, roll, occasion), withoutRule(sorcerer, effect.id, inFights)),
});
