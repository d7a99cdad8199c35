import type { Switch } from '../../../sorcerer/model/descriptions.ts';

export const FAILED_SCROLL: Switch<'kept' | 'lost'> = {
  id: 'failed-scroll',
  name: 'A scroll that fails to activate',
  options: [
    { id: 'kept', label: 'Is kept' },
    { id: 'lost', label: 'Is lost' },
  ],
};
