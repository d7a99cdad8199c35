import * as v from 'valibot';
import { list } from '../../../engine/schema.ts';
import type { Deed } from '../../model/sorcerer.ts';
import { effectRule } from '../rule.ts';
export const stops = effectRule<Deed[]>({
  kind: 'stops',
  schema: list(v.picklist(['cast', 'work']), 2),
  stacks: true,
  forbids: (deeds, deed) => deeds.includes(deed),
});
