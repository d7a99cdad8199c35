import { remote } from '../../../ui/core/modules.ts';
import type { gurps } from '../definition.ts';

export const GURPS_RULES = remote<typeof gurps.rules>('gurps');
