import type { Switch } from '../../../sorcerer/model/descriptions.ts';

export const OTHER_RUNES: Switch<'one' | 'free'> = {
  id: 'other-runes',
  name: 'In a Casting, a rune that is no element or condition',
  options: [
    { id: 'one', label: 'Costs 1 MP' },
    { id: 'free', label: 'Costs nothing' },
  ],
};

export const SPECIES_RUNES: Switch<'each' | 'set' | 'any'> = {
  id: 'species-runes',
  name: 'A species with several runes',
  options: [
    { id: 'each', label: 'Each counts' },
    { id: 'set', label: 'The set counts once' },
    { id: 'any', label: 'Any one will do' },
  ],
};
