import * as v from 'valibot';
import { effectRule } from '../../../../sorcerer/effects/rule.ts';
/** The time in which a new Magus can be called out. */
export const challenges = effectRule({ kind: 'challenges', schema: v.null(), complete: true });
