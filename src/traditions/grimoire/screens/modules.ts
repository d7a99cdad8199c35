import { downtimeOf, remote } from '../../../ui/core/modules.ts';
import type { grimoire } from '../definition.ts';

export const RULES = remote<typeof grimoire.rules>('grimoire');
export const DOWNTIME = downtimeOf<typeof grimoire.downtime>(RULES);
