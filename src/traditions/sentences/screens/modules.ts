import { downtimeOf, remote } from '../../../ui/core/modules.ts';
import type { sentences } from '../definition.ts';

export const RULES = remote<typeof sentences.rules>('sentences');
export const DOWNTIME = downtimeOf<typeof sentences.downtime>(RULES);
