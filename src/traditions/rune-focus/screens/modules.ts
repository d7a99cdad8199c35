import { downtimeOf, remote } from '../../../ui/core/modules.ts';
import type { runeFocus } from '../definition.ts';

export const RULES = remote<typeof runeFocus.rules>('rune-focus');
export const DOWNTIME = downtimeOf<typeof runeFocus.downtime>(RULES);
