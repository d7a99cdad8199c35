import * as v from 'valibot';
import type { Procedure } from '../../engine/action.ts';
import { askAmount, roll, say } from '../../engine/action.ts';
import { Dice, diceName } from '../../engine/dice.ts';
import { Count, list } from '../../engine/schema.ts';
import { followUp } from '../../sorcerer/follow-ups.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { Contest, getsThrough } from './rolls.ts';

/** Damage that resistance, spreading and armour each cut down in turn. */
export const Strike = v.strictObject({
  parts: list(v.strictObject({ dice: v.optional(Dice), flat: Count, physical: v.boolean() }), 40),
  /** How many times its own volume it is spread over. */
  spread: Count,
  /** Left out when it cannot be resisted. */
  contest: v.optional(Contest),
});
export type Strike = v.InferOutput<typeof Strike>;

const strikeName = ({ parts }: Pick<Strike, 'parts'>): string =>
  parts.map(({ dice, flat }) => (dice ? diceName(dice) : flat)).join(' + ');

/** Resisted, what is physical does half, rounded up, and what is not does nothing. Only what is physical meets armour. */
function* dealDamage(key: string, sorcerer: Sorcerer, { parts, spread, contest }: Strike): Procedure<void> {
  const whole = !contest || (yield* getsThrough(key, sorcerer, contest));
  const damage = { physical: 0, magical: 0 };
  for (const [n, { dice, flat, physical }] of parts.entries())
    damage[physical ? 'physical' : 'magical'] += dice ? yield* roll(`${key}:${n}`, 'Damage', dice) : flat;
  const [thinned, magical] = [damage.physical, whole ? damage.magical : 0].map((points) =>
    Math.floor(points / spread),
  ) as [number, number];
  if (spread > 1) yield say(`Spread over ${spread} times its volume, it does ${thinned + magical}.`);
  const physical = whole ? thinned : Math.ceil(thinned / 2);
  if (!whole) yield say(thinned ? `Resisted, ${thinned} is halved to ${physical}.` : 'Resisted, it does nothing.');
  const armour = physical ? yield* askAmount(`${key}:armour`, 'The target’s armour', 0, 999) : 0;
  yield say(
    `The target takes ${Math.max(0, physical - armour) + magical} damage${armour ? `, after armour ${armour}` : ''}.`,
    'good',
  );
}

export const strike = followUp({
  of: 'd100',
  action: 'strike',
  input: Strike,
  label: (given) => `Damage ${strikeName(given)}`,
  *run(key, sorcerer, given) {
    yield* dealDamage(key, sorcerer, given);
    return { sorcerer };
  },
});
