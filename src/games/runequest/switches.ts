import type { Switch } from '../../sorcerer/model/descriptions.ts';
export const FIGHT_FATIGUE: Switch<'on' | 'off'> = {
  id: 'fight-fatigue',
  name: 'A round of a fight',
  options: [
    { id: 'on', label: 'Costs 1 fatigue' },
    { id: 'off', label: 'Costs nothing' },
  ],
};
