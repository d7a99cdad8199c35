import type { Switch } from '../../../sorcerer/model/descriptions.ts';

export const MISDRAWN: Switch<'no-cast' | 'backfire'> = {
  id: 'misdrawn',
  name: 'A critical failure at Rune Lore',
  options: [
    { id: 'no-cast', label: 'Means no cast' },
    { id: 'backfire', label: 'Makes the spell backfire' },
  ],
};

export const BY_MANEUVER: Switch<'off' | 'on'> = {
  id: 'maneuvers',
  name: 'Runes as separate Hard maneuvers',
  options: [
    { id: 'off', label: 'Off' },
    { id: 'on', label: 'On' },
  ],
};
