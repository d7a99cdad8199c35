import * as v from 'valibot';
import { say } from '../../../../engine/action.ts';
import { Count, Id } from '../../../../engine/schema.ts';
import { left, setLeft } from '../../../../sorcerer/body/pools.ts';
import { type EffectRuleOf, effectRule, withRule } from '../../../../sorcerer/effects/rule.ts';
import { poolsOf } from '../../../../sorcerer/model/in-force.ts';

const Borrowed = v.strictObject({ pool: Id, points: Count });

/** Points from a Tap that have not been spent yet. They fade when it ends. */
export const borrowed: EffectRuleOf<v.InferOutput<typeof Borrowed>> = effectRule({
  kind: 'borrowed',
  schema: Borrowed,
  complete: true,
  lends: ({ pool, points }, { id }) => (id === pool ? points : 0),
  spent: ({ pool, points }, sorcerer, { id }, spent) =>
    withRule(sorcerer, id, borrowed({ pool, points: points - spent })),
  *ended({ pool: id, points }, sorcerer) {
    const pool = poolsOf(sorcerer).find((each) => each.id === id);
    if (!pool || !points) return sorcerer;
    yield say(`${points} borrowed ${pool.unit} fade.`);
    return setLeft(sorcerer, pool, Math.max(pool.least, left(sorcerer, pool) - points));
  },
});
