import * as v from 'valibot';
import type { Intent, Offer, Procedure } from '../engine/action.ts';
import { roll, say } from '../engine/action.ts';
import { Dice, d, diceName } from '../engine/dice.ts';
import { Refused } from '../engine/refusal.ts';
import type { Schema } from '../engine/schema.ts';
import { Flag, Name, read, ShortText, whole } from '../engine/schema.ts';
import { signed } from '../engine/words.ts';
import type { FollowUp, Sorcerer } from './sorcerer.ts';
import { wound } from './wounds.ts';

/** Defines a follow-up. Calling the result gives the intent that is kept until it is rolled. */
export function followUp<Input>(
  rule: FollowUp<Input> & { input: Schema<Input> },
): FollowUp<Input> & ((given: Input) => Intent) {
  return Object.assign((given: Input): Intent => ({ of: rule.of, action: rule.action, given }), rule);
}

export const DiceRoll = v.strictObject({
  label: Name,
  dice: Dice,
  plus: v.optional(whole(-9999, 9999)),
  /** What they mean, with # for their total. */
  text: ShortText,
  /** They are rolled once for each round that the effect has run. */
  rising: Flag,
  woundsCaster: Flag,
});
export type DiceRoll = v.InferOutput<typeof DiceRoll>;

const diceIn = (round: number, { dice, rising }: DiceRoll): Dice => (rising ? d(dice.count * round, dice.sides) : dice);

/** The dice, with their plus. */
export function* rollAmount(key: string, label: string, given: DiceRoll, round = 1): Procedure<number> {
  const { plus } = given;
  const rolled = yield* roll(
    key,
    label,
    diceIn(round, given),
    plus ? `we ${plus < 0 ? 'take off' : 'add'} ${Math.abs(plus)}` : undefined,
  );
  return Math.max(0, rolled + (plus ?? 0));
}

export const rolledDice = followUp({
  of: 'common',
  action: 'dice',
  input: DiceRoll,
  rolls: true,
  label: (given, round) => `${given.label} ${diceName(diceIn(round, given))}${given.plus ? signed(given.plus) : ''}`,
  *run(key, sorcerer, given, round) {
    const rolled = yield* rollAmount(key, given.label, given, round);
    if (given.woundsCaster) return { sorcerer: yield* wound(sorcerer, rolled) };
    yield say(given.text.replace('#', `${rolled}`), 'good');
    return { sorcerer };
  },
});

function ruleFor({ rulebook }: Sorcerer, { of, action, given }: Intent): [FollowUp, never] {
  const rule = rulebook.followUps.find((each) => each.of === of && each.action === action);
  if (!rule) throw new Refused('This version of Runehand has no such roll.');
  return [rule, read(rule.input, given, 'That cannot be rolled') as never];
}

export function offerOf(sorcerer: Sorcerer, id: string, intent: Intent, round = 1): Offer {
  const [rule, given] = ruleFor(sorcerer, intent);
  return { id, label: rule.label(given, round), rolls: rule.rolls ?? false };
}

export function runFollowUp(key: string, sorcerer: Sorcerer, intent: Intent, round = 1): ReturnType<FollowUp['run']> {
  const [rule, given] = ruleFor(sorcerer, intent);
  return rule.run(key, sorcerer, given, round);
}
