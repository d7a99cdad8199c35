import * as v from 'valibot';
import type { Sorcerer } from '../../model/sorcerer.ts';
import { effectRule, effectsWith } from '../rule.ts';
/** Death is a mark on the sheet: the sorcerer is never deleted. */
export const dead = effectRule({
  kind: 'dead',
  schema: v.null(),
  stacks: true,
  complete: true,
  forbids: (_, deed) => deed !== 'heal',
});

export const isDead = (sorcerer: Sorcerer): boolean => effectsWith(sorcerer, dead).length > 0;
