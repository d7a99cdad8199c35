import type { Switch } from '../../../sorcerer/model/descriptions.ts';

export const LEAST_RUNE: Switch<'caps' | 'counts'> = {
  id: 'least-rune',
  name: 'Law or Chaos',
  options: [
    { id: 'caps', label: 'Only caps the points' },
    { id: 'counts', label: 'Can be the weakest rune too' },
  ],
};

export const DURATION_COST: Switch<'printed' | '2' | '1'> = {
  id: 'duration-cost',
  name: 'A step of duration',
  options: [
    { id: 'printed', label: 'As the spell prints' },
    { id: '2', label: 'Always 2 points' },
    { id: '1', label: 'Always 1 point' },
  ],
};

export const IMPROVISED_ENC: Switch<'ignored' | 'subtracts'> = {
  id: 'improvised-enc',
  name: 'ENC when improvising',
  options: [
    { id: 'ignored', label: 'Is ignored' },
    { id: 'subtracts', label: 'Subtracts' },
  ],
};

export const FUMBLE_COST: Switch<'one' | 'full'> = {
  id: 'fumble-cost',
  name: 'A fumble that names no MP loss',
  options: [
    { id: 'one', label: 'Costs 1 MP' },
    { id: 'full', label: 'Costs the full amount' },
  ],
};
