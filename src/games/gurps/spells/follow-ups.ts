import * as v from 'valibot';
import { Count, ShortText } from '../../../engine/schema.ts';
import { followUp } from '../../../sorcerer/casting/follow-ups.ts';
/** A spell roll that was made, and what the book says resists it. */
export const contest = followUp({
  of: 'gurps',
  action: 'contest',
  input: v.strictObject({ skill: Count, roll: Count, resist: ShortText }),
  decides: true,
  label: ({ resist }) => `Overcome ${resist}`,
  aimed: () => true,
});

/** The IQ roll that ends a stun, or brings a forgotten spell back. */
export const recovery = followUp({
  of: 'gurps',
  action: 'recover',
  input: v.null(),
  rolls: true,
  label: () => 'IQ, to recover',
});
