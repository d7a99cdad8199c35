import { remote } from '../../../ui/core/modules.ts';
import type { d100 } from '../definition.ts';

export const D100_RULES = remote<typeof d100.rules>('d100');
