import { Id } from '../../../../engine/schema.ts';
import { effectRule } from '../../../../sorcerer/effects/rule.ts';

/** A frozen hit location cannot be healed. */
export const frozen = effectRule({
  kind: 'frozen',
  schema: Id,
  stacks: true,
  forbids: (where, deed, what) => deed === 'heal' && what === where,
});
