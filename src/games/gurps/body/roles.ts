import { role } from '../../../sorcerer/model/roles.ts';

export const DODGE = role('Dodge');
export const PARRY = role('Parry', /^parry/);
export const BLOCK = role('Block', /^block/);
export const WILL = role('Will');
export const PERCEPTION = role('Perception');

/** 3e calls it Recover Strength. */
export const RECOVER_ENERGY = role('Recover Energy', /^recover(energy|strength)$/);

export const DESCRIBED = Object.entries({
  Watchdog: 'Warns you when a foe crosses its edge.',
  Light: 'A small light, like a candle’s.',
  'Create Fire': 'Fills an area with flame.',
  Fireball: 'A ball of flame to throw.',
  Daze: 'Leaves someone noticing nothing.',
  Shield: 'Turns blows aside.',
  Sleep: 'Sends someone to sleep.',
  Haste: 'Makes someone quicker on their feet.',
}).map(([name, says]) => ({ ...role(name), says }));

export const saysOf = (spell: { role?: string }): string => DESCRIBED.find(({ id }) => id === spell.role)?.says ?? '';
