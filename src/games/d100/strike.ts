import * as v from 'valibot';
import { askAmount, foil, highlight, orInstead, type Procedure, roll, say } from '../../engine/action.ts';
import { Dice, diceName } from '../../engine/dice.ts';
import { Count, list } from '../../engine/schema.ts';
import { hurt } from '../../sorcerer/body/wounds.ts';
import { followUp } from '../../sorcerer/casting/follow-ups.ts';
import type { Occasion, Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import type { Person } from '../../sorcerer/model/state.ts';
import { isMe, subject } from '../../sorcerer/people/people.ts';
import { Contest } from './in-all.ts';
import { getsThrough } from './overcoming.ts';

/** Damage that resistance, spreading and armour each cut down in turn. */
export const Strike = v.strictObject({
  parts: list(v.strictObject({ dice: v.optional(Dice), flat: Count, physical: v.boolean() }), 40),
  /** How many times its own volume it is spread over. */
  spread: Count,
  /** What cannot be resisted has no contest. */
  contest: v.optional(Contest),
});

export type Strike = v.InferOutput<typeof Strike>;

export const strikeName = ({ parts }: Pick<Strike, 'parts'>): string =>
  parts.map(({ dice, flat }) => (dice ? diceName(dice) : flat)).join(' + ');

/** Armour that is not known for someone with a name is left to the GM. With no name, it is asked for. */
function* armourOf(key: string, on?: Person): Procedure<number | undefined> {
  if (on) return on.figures.armour;
  const asked = yield* orInstead(
    [{ id: 'unknown', label: 'Not known' }],
    askAmount(`${key}:armour`, 'The target’s armour', 0, 999),
  );
  return asked.picked === undefined ? asked.result : undefined;
}

/** Resisted, what is physical does half, rounded up, and what is not does nothing. Only what is physical meets armour. */
function* dealDamage(
  key: string,
  caster: Sorcerer,
  { parts, spread, contest }: Strike,
  { on, spell }: Occasion,
): Procedure<Sorcerer> {
  const [sorcerer, whole] = contest && !isMe(on) ? yield* getsThrough(key, caster, contest, on) : [caster, true];
  if (!whole && spell) yield foil(spell, 'resisted in part');
  const damage = { physical: 0, magical: 0 };
  for (const [n, { dice, flat, physical }] of parts.entries())
    damage[physical ? 'physical' : 'magical'] += dice ? yield* roll(`${key}:${n}`, 'Damage', dice) : flat;
  const [thinned, magical] = [damage.physical, whole ? damage.magical : 0].map((points) =>
    Math.floor(points / spread),
  ) as [number, number];
  if (spread > 1) yield say(`Spread over ${spread} times its volume, it does ${thinned + magical}.`);
  const physical = whole ? thinned : Math.ceil(thinned / 2);
  if (!whole) yield say(thinned ? `Resisted, ${thinned} is halved to ${physical}.` : 'Resisted, it does nothing.');
  if (isMe(on)) {
    const struck = physical ? yield* hurt(key, sorcerer, { damage: physical, where: 'missile' }) : sorcerer;
    return magical ? yield* hurt(`${key}:magic`, struck, { damage: magical, armour: 0 }) : struck;
  }
  const armour = physical ? yield* armourOf(key, on) : 0;
  const taken = Math.max(0, physical - (armour ?? 0)) + magical;
  const less = armour === undefined ? ', less any armour' : armour ? `, after armour ${armour}` : '';
  yield highlight(`${taken} damage${whole || !thinned ? '' : ' (halved)'}`);
  yield say(`${subject(on)} takes ${taken} damage${less}.`, 'good');
  return sorcerer;
}

export const strike = followUp({
  of: 'd100',
  action: 'strike',
  input: Strike,
  aimed: () => true,
  label: (given) => `Damage ${strikeName(given)}`,
  *roll(key, sorcerer, given, occasion) {
    return { sorcerer: yield* dealDamage(key, sorcerer, given, occasion) };
  },
});
