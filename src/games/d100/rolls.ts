import type { Procedure } from '../../engine/action.ts';
import { plus, type Sum } from '../../engine/sum.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { type Stat, statNow } from './body.ts';
import { ownModifiers } from './pools.ts';
import { passes, resistance, times } from './success.ts';

export const ownRoll = (sorcerer: Sorcerer, stat: Stat, by: number): Sum =>
  plus(times(stat, statNow(sorcerer, stat), by), ...ownModifiers(sorcerer));

/** Poison and a salamander's flames do their full damage if they overcome what opposes them, or else half. */
export function* fullOrHalf(
  key: string,
  what: string,
  damage: number,
  passive: string,
  against: number,
): Procedure<number> {
  const full = yield* passes(
    key,
    `${what} against ${passive}`,
    resistance(what.toLowerCase(), damage, passive, against),
  );
  return full ? damage : Math.ceil(damage / 2);
}
