import { downtimeOf, remote } from '../../../ui/core/modules.ts';
import type { lawAndChaos } from '../definition.ts';

export const RULES = remote<typeof lawAndChaos.rules>('law-and-chaos');
export const DOWNTIME = downtimeOf<typeof lawAndChaos.downtime>(RULES);
