import type { Procedure } from '../../../engine/action.ts';
import { type Sum, sum, term } from '../../../engine/sum.ts';
import { changesTo, onAllRolls } from '../../../sorcerer/effects/effects.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { keyOfSkill, skillAs } from '../../../sorcerer/sheet/skills.ts';
import { type ATTRIBUTES, bodyOf } from '../body/body.ts';
import { WILL } from '../body/roles.ts';
import { withoutShock } from '../body/shock.ts';
import { attempt, succeeded } from './success.ts';

export const statRoll = (sorcerer: Sorcerer, stat: (typeof ATTRIBUTES)[number]): Sum =>
  sum(term(stat, bodyOf(sorcerer).stats[stat], '3d6'), ...changesTo(sorcerer, stat), ...onAllRolls(sorcerer));

/** Will is IQ, unless it is among the sorcerer's skills. */
export function resistance(sorcerer: Sorcerer, stat: (typeof ATTRIBUTES)[number] | 'Will'): Sum {
  const steady = withoutShock(sorcerer);
  if (stat !== 'Will') return statRoll(steady, stat);
  const own = skillAs(sorcerer, WILL);
  const changes = [...changesTo(steady, 'IQ'), ...(own ? changesTo(steady, keyOfSkill(own)) : [])];
  return sum(
    term(own?.name ?? 'IQ for Will', own?.skill ?? bodyOf(sorcerer).stats.IQ, '3d6'),
    ...changes,
    ...onAllRolls(steady),
  );
}

export function* passes(key: string, label: string, target: Sum): Procedure<boolean> {
  return succeeded((yield* attempt({ key, label }, target)).grade);
}
