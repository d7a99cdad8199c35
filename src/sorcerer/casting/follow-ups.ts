import * as v from 'valibot';
import type { Intent, Offer, Option, Procedure } from '../../engine/action.ts';
import { Dice, d, diceName } from '../../engine/dice.ts';
import { loaded } from '../../engine/on-demand.ts';
import { Refused } from '../../engine/refusal.ts';
import { Flag, Id, Name, read, type Schema, ShortText, whole } from '../../engine/schema.ts';
import { signed } from '../../engine/words.ts';
import type { FollowUp, Occasion, Sorcerer } from '../model/sorcerer.ts';
import { asKnown } from '../people/people.ts';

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
  /** They are damage. Armour helps for the first round only, and `where` is as in a `Blow`. */
  damage: v.optional(v.strictObject({ armour: Flag, fire: Flag, where: v.optional(Id) })),
  woundsCaster: Flag,
});
export type DiceRoll = v.InferOutput<typeof DiceRoll>;

export const diceIn = (round: number, { dice, rising }: DiceRoll): Dice =>
  rising ? d(dice.count * round, dice.sides) : dice;

/** "2d6+1" */
export const diceText = (given: DiceRoll, round = 1): string =>
  given.dice.count ? `${diceName(diceIn(round, given))}${given.plus ? signed(given.plus) : ''}` : `${given.plus ?? 0}`;

export const rolledDice = followUp({
  of: 'common',
  action: 'dice',
  input: DiceRoll,
  rolls: true,
  aimed: ({ damage, woundsCaster }) => damage?.armour === true && !woundsCaster,
  label: (given, round) => `${given.label} ${diceText(given, round)}`,
});

export const healing = followUp({
  of: 'common',
  action: 'heal',
  input: DiceRoll,
  // With no dice and no plus, the GM says how much.
  label: (given) => (given.dice.count || given.plus ? `${given.label} ${diceText(given)}` : given.label),
});

/** What a player can say that a spell's dice are. Armour is no help against `injury`. */
export const Does = v.picklist(['other', 'damage', 'injury', 'healing']);
export type Does = v.InferOutput<typeof Does>;

export const harms = (does?: Does): boolean => does === 'damage' || does === 'injury';

/** `where` is where such damage lands on the sorcerer. */
export function diceThat(does: Does, dice: Pick<DiceRoll, 'dice' | 'plus'>, where?: string): Intent {
  if (does === 'healing') return healing({ ...dice, label: 'Healing', text: '' });
  if (does === 'other') return rolledDice({ ...dice, label: 'Effect', text: 'It comes to #.' });
  return rolledDice({ ...dice, label: 'Damage', text: '# damage.', damage: { armour: does === 'damage', where } });
}

export const SKIP: Option = { id: 'skip', label: 'Skip' };

function ruleFor({ rulebook }: Sorcerer, { of, action, given }: Intent): [FollowUp, never] {
  const rule = rulebook.followUps.find((each) => each.of === of && each.action === action);
  if (!rule) throw new Refused('This version of Runehand has no such roll.');
  return [rule, read(rule.input, given, 'That cannot be rolled') as never];
}

export function offerOf(sorcerer: Sorcerer, id: string, intent: Intent, round = 1): Offer {
  const [rule, given] = ruleFor(sorcerer, intent);
  return { id, label: rule.label(given, round), rolls: rule.rolls ?? false };
}

export const decides = (sorcerer: Sorcerer, intent: Intent): boolean => ruleFor(sorcerer, intent)[0].decides ?? false;

export function isAimed(sorcerer: Sorcerer, intent: Intent): boolean {
  const [rule, given] = ruleFor(sorcerer, intent);
  return rule.aimed?.(given) ?? false;
}

export function runFollowUp(
  key: string,
  sorcerer: Sorcerer,
  intent: Intent,
  occasion: Occasion = { round: 1 },
): Procedure<{ sorcerer: Sorcerer; resisted?: boolean }> {
  const [{ of, action }, given] = ruleFor(sorcerer, intent);
  const module = sorcerer.rulebook.modules.get(of);
  const run = module && loaded(module).followUps?.[action];
  if (!run) throw new Error(`The module ${of} cannot roll its ${action}.`);
  return run(key, sorcerer, given, { ...occasion, on: asKnown(sorcerer, occasion.on) });
}
