import * as v from 'valibot';
import { Count, Id } from '../../../../engine/schema.ts';
import { effectRule } from '../../../../sorcerer/effects/rule.ts';
/** Points that were lost, and do not come back while it lasts. */
export const sapped = effectRule({
  kind: 'sapped',
  schema: v.strictObject({ pool: Id, points: Count }),
  withholds: ({ pool, points }, { id }) => (id === pool ? points : 0),
});
