import { downtimeOf, remote } from '../../../ui/core/modules.ts';
import type { runecraft } from '../definition.ts';

export const RULES = remote<typeof runecraft.rules>('runecraft');
export const DOWNTIME = downtimeOf<typeof runecraft.downtime>(RULES);
