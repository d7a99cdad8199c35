import { type Procedure, roll } from '../../engine/action.ts';
import type { Sorcerer } from '../model/sorcerer.ts';
import type { Effect, Person } from '../model/state.ts';
import { isMe } from '../people/people.ts';
import { castOf } from '../time/rounds.ts';
import { effectWith, titleOfEffect, withEffect } from './effects.ts';
// A ward against fire is rolled afresh each round, and soaks up that much on each location.

/** A ward that was cast on nobody in particular is taken for the sorcerer's own, if they have no other. */
export function wardsOn({ play }: Sorcerer, person: Person): Effect[] {
  const wards = play.effects.filter(({ ward }) => ward);
  const own = wards.filter(({ on }) => on === person.id);
  return own.length || !isMe(person) ? own : wards.filter(({ on }) => !on).slice(0, 1);
}

/** Any other effect is left as it is. */
export function withWardRolled(sorcerer: Sorcerer, id: number | undefined, points: number): Sorcerer {
  const effect = effectWith(sorcerer, id);
  if (!effect?.ward) return sorcerer;
  return withEffect(sorcerer, effect.id, {
    ward: { ...effect.ward, rolled: { at: Math.max(effect.since, sorcerer.play.clock), points, used: {} } },
  });
}

/** How much of some fire damage is soaked up. Outside a fight nobody counts rounds, so each blaze has a fresh roll. */
export function* absorb(sorcerer: Sorcerer, person: Person, damage: number, where = ''): Procedure<[Sorcerer, number]> {
  const { clock, fight } = sorcerer.play;
  let [now, soaked] = [sorcerer, 0];
  for (const effect of wardsOn(sorcerer, person)) {
    const { id, ward } = effect;
    if (!ward || soaked >= damage || effect.since > clock || (isMe(person) && castOf(sorcerer, effect))) continue;
    const rolled =
      fight && ward.rolled?.at === clock
        ? ward.rolled
        : {
            at: clock,
            points: yield* roll(`ward-${id}-${clock}`, titleOfEffect(sorcerer, effect), ward.dice, undefined, true),
            used: {},
          };
    const used = rolled.used[where] ?? 0;
    const taken = Math.min(damage - soaked, rolled.points - used);
    soaked += taken;
    now = withEffect(now, id, {
      ward: { ...ward, rolled: where ? { ...rolled, used: { ...rolled.used, [where]: used + taken } } : rolled },
    });
  }
  return [now, soaked];
}
