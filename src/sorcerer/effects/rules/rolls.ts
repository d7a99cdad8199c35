import type { Intent } from '../../../engine/action.ts';
import { list } from '../../../engine/schema.ts';
import { effectRule } from '../rule.ts';

export const rolls = effectRule<Intent[]>({
  kind: 'rolls',
  schema: (FollowUp) => list(FollowUp, 20),
  stacks: true,
  offers: (intents) => intents,
});
