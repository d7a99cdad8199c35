import * as v from 'valibot';
import { left } from '../../../sorcerer/body/pools.ts';
import { effectRule } from '../../../sorcerer/effects/rule.ts';
import { fatigue } from './fatigue.ts';
/** The sorcerer has failed the Will roll to act with no FP. */
export const collapsed = effectRule({
  kind: 'collapsed',
  schema: v.null(),
  stacks: true,
  forbids: (_, deed) => deed === 'cast',
  endsWhen: (_, sorcerer) => left(sorcerer, fatigue(sorcerer)) > 0,
});
