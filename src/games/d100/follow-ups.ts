import * as v from 'valibot';
import { Dice, diceName } from '../../engine/dice.ts';
import { Count, Flag, list, ShortText } from '../../engine/schema.ts';
import { followUp } from '../../sorcerer/casting/follow-ups.ts';

export const Contest = v.strictObject({
  /** What the caster brings, by name and amount: "your MP", 16. */
  by: ShortText,
  strength: Count,
  against: v.picklist(['POW', 'MP']),
  /** Winning exercises the caster's POW. */
  powCheck: Flag,
});
export type Contest = v.InferOutput<typeof Contest>;

export const resist = followUp({
  of: 'd100',
  action: 'resist',
  input: Contest,
  decides: true,
  label: ({ against }) => `Overcome ${against}`,
  aimed: () => true,
});

export const location = followUp({
  of: 'd100',
  action: 'location',
  input: v.null(),
  rolls: true,
  label: () => 'Hit location',
});

export const catchFire = followUp({
  of: 'd100',
  action: 'catchFire',
  input: v.null(),
  label: () => 'Catching fire',
  aimed: () => true,
});

/** Damage that resistance, spreading and armour each cut down in turn. */
export const Strike = v.strictObject({
  parts: list(v.strictObject({ dice: v.optional(Dice), flat: Count, physical: v.boolean() }), 40),
  /** How many times its own volume it is spread over. */
  spread: Count,
  /** Left out when it cannot be resisted. */
  contest: v.optional(Contest),
});
export type Strike = v.InferOutput<typeof Strike>;

export const strikeName = ({ parts }: Pick<Strike, 'parts'>): string =>
  parts.map(({ dice, flat }) => (dice ? diceName(dice) : flat)).join(' + ');

export const strike = followUp({
  of: 'd100',
  action: 'strike',
  input: Strike,
  aimed: () => true,
  label: (given) => `Damage ${strikeName(given)}`,
});
