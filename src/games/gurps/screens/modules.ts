import { type Given, intent, remote } from '../../../ui/core/modules.ts';
import type { Intent } from '../../../worker/types.ts';
import type { gurps } from '../definition.ts';

export const GURPS_RULES = remote<typeof gurps.rules>('gurps');

export const setDetails = (details: Given<(typeof GURPS_RULES)['module']['actions']['setDetails']>): Intent =>
  intent(GURPS_RULES, 'setDetails', details);
