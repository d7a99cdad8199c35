import * as v from 'valibot';
import type { Intent, Offer, Option, Procedure } from '../engine/action.ts';
import { highlight, roll, say } from '../engine/action.ts';
import { Dice, d, diceName } from '../engine/dice.ts';
import { Refused } from '../engine/refusal.ts';
import type { Schema } from '../engine/schema.ts';
import { Flag, Id, Name, read, ShortText, whole } from '../engine/schema.ts';
import { arithmetic, sum, term } from '../engine/sum.ts';
import { signed } from '../engine/words.ts';
import { heal, whereToHeal } from './healing.ts';
import { asKnown, isMe, ME, subject, whichOf } from './people.ts';
import type { FollowUp, Occasion, Sorcerer } from './sorcerer.ts';
import { absorb, withWardRolled } from './wards.ts';
import { ALL_OVER, hurt } from './wounds.ts';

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

const diceIn = (round: number, { dice, rising }: DiceRoll): Dice => (rising ? d(dice.count * round, dice.sides) : dice);

/** The dice, with their plus. */
export function* rollAmount(key: string, label: string, given: DiceRoll, round = 1, hint?: string): Procedure<number> {
  const { plus = 0, dice } = given;
  const hints = [plus && `we ${plus < 0 ? 'take off' : 'add'} ${Math.abs(plus)}`, hint].filter(Boolean).join(', ');
  return Math.max(0, (dice.count ? yield* roll(key, label, diceIn(round, given), hints || undefined) : 0) + plus);
}

/** "2d6+1" */
export const diceText = (given: DiceRoll, round = 1): string =>
  given.dice.count ? `${diceName(diceIn(round, given))}${given.plus ? signed(given.plus) : ''}` : `${given.plus ?? 0}`;

function* harmAnother(key: string, sorcerer: Sorcerer, given: DiceRoll, { round, on }: Occasion): Procedure<Sorcerer> {
  const { armour: helps, fire, where } = given.damage ?? {};
  const spread = where === ALL_OVER ? ' to every location' : '';
  const armour = helps && round === 1 ? on?.figures.armour : 0;
  const rolled = yield* rollAmount(key, given.label, given, round, armour ? `less armour ${armour}` : undefined);
  const [warded, ward] = fire && on?.id ? yield* absorb(sorcerer, on, rolled - (armour ?? 0)) : [sorcerer, 0];
  const worked = sum(term('damage', rolled), term('armour', -(armour ?? 0)), term('ward', -ward));
  const damage = Math.max(0, worked.total);
  yield highlight(`${damage} damage${spread}`);
  yield say(
    on
      ? `${subject(on)} takes ${damage} damage${spread}${armour === undefined ? ', less any armour' : ''}${worked.terms.length > 1 ? ` (${arithmetic(worked)})` : ''}.`
      : given.text.replace('#', `${rolled}`),
    'good',
  );
  return warded;
}

export const rolledDice = followUp({
  of: 'common',
  action: 'dice',
  input: DiceRoll,
  rolls: true,
  aimed: ({ damage, woundsCaster }) => damage?.armour === true && !woundsCaster,
  label: (given, round) => `${given.label} ${diceText(given, round)}`,
  *run(key, sorcerer, given, occasion) {
    const { round, on, effect } = occasion;
    const mine = given.woundsCaster || (given.damage && isMe(on));
    if (given.damage && !mine) return { sorcerer: yield* harmAnother(key, sorcerer, given, occasion) };
    const rolled = yield* rollAmount(key, given.label, given, round);
    const { armour, fire, where } = given.damage ?? {};
    if (mine)
      return {
        sorcerer: yield* hurt(key, sorcerer, {
          damage: rolled,
          where,
          fire,
          armour: armour && round === 1 ? undefined : 0,
        }),
      };
    yield highlight(`${given.label} ${rolled}`);
    yield say(given.text.replace('#', `${rolled}`), 'good');
    return { sorcerer: withWardRolled(sorcerer, effect, rolled) };
  },
});

export const healing = followUp({
  of: 'common',
  action: 'heal',
  input: DiceRoll,
  label: (given) => `${given.label} ${diceText(given)}`,
  *run(key, sorcerer, given, { on }) {
    const friends = sorcerer.play.people.filter(({ side }) => side === 'friend');
    const healed = on ?? (yield* whichOf(`${key}:who`, 'Who is healed?', [ME, ...friends]));
    const points = yield* rollAmount(key, given.label, given);
    if (isMe(healed)) return { sorcerer: yield* heal(sorcerer, points, yield* whereToHeal(key, sorcerer)) };
    yield highlight(`heals ${points}`);
    yield say(`${healed ? subject(healed) : 'Someone else'} heals ${points}.`, 'good');
    return { sorcerer };
  },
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
  const [rule, given] = ruleFor(sorcerer, intent);
  return rule.run(key, sorcerer, given, { ...occasion, on: asKnown(sorcerer, occasion.on) });
}
