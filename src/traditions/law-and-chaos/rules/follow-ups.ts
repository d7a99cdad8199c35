import * as v from 'valibot';
import { Count, Id, Name } from '../../../engine/schema.ts';
import { followUp } from '../../../sorcerer/casting/follow-ups.ts';
import { ID } from '../state.ts';

export const keepSanity = followUp({
  of: ID,
  action: 'keepSanity',
  input: v.null(),
  rolls: true,
  label: () => 'Keep your sanity',
});

export const againstArmour = followUp({
  of: ID,
  action: 'againstArmour',
  input: v.strictObject({ damage: Count }),
  label: () => 'Flames against armour',
  aimed: () => true,
});

/** A table that the text only names. */
export const gmTable = followUp({
  of: ID,
  action: 'gmTable',
  input: v.strictObject({ name: Name }),
  label: ({ name }) => `Note the ${name}`,
});

export const pickFriend = followUp({
  of: ID,
  action: 'pickFriend',
  input: v.null(),
  label: () => 'Pick the friend by dice',
});

export const icyBite = followUp({
  of: ID,
  action: 'icyBite',
  input: v.strictObject({ damage: Count }),
  rolls: true,
  label: ({ damage }) => `Cold ${damage}`,
});

export const stayUpright = followUp({
  of: ID,
  action: 'stayUpright',
  input: v.null(),
  label: () => 'Stay upright',
});

export const covers = followUp({
  of: ID,
  action: 'covers',
  input: v.strictObject({ stat: Id, most: Count }),
  decides: true,
  label: ({ stat, most }) => `Is their ${stat} ${most} or less?`,
});

export const bareArms = followUp({
  of: ID,
  action: 'bareArms',
  input: v.null(),
  rolls: true,
  label: () => 'Bare arms 1d3',
});
