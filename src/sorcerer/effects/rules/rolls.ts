import type { Intent } from '../../../engine/action.ts';
import { list } from '../../../engine/schema.ts';
import { effectRule } from '../rule.ts';

/** Rolls that can be made while it runs. */
export const rolls = effectRule<Intent[]>({
  kind: 'rolls',
  schema: (FollowUp) => list(FollowUp, 20),
  stacks: true,
  offers: (intents) => intents,
});
