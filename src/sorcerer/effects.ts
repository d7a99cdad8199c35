import { equal } from '../engine/equal.ts';
import type { Refusal } from '../engine/refusal.ts';
import { lengthOfTime } from '../engine/time.ts';
import { nextNumber } from './ids.ts';
import type { Sorcerer } from './sorcerer.ts';
import { withPlay } from './sorcerer.ts';
import type { Effect } from './state.ts';

export type NewEffect = Omit<Effect, 'id' | 'count' | 'since'>;

const alike = (a: Effect, b: Effect): boolean => equal({ ...a, id: 0, count: 0 }, { ...b, id: 0, count: 0 });

const stacks = (effect: Effect): boolean => !effect.lent && !effect.withheld && !effect.atEnd && !effect.everyRound;

/** The next sorcerer, and the id of the effect that now runs. */
export function begin(sorcerer: Sorcerer, begun: NewEffect): [Sorcerer, number] {
  const { effects, clock } = sorcerer.play;
  const [counted, id] = nextNumber(sorcerer);
  const effect = { ...begun, id, count: 1, since: clock };
  const twin = stacks(effect) && effects.find((other) => other.since === clock && alike(other, effect));
  if (!twin) return [withPlay(counted, { effects: [...effects, effect] }), id];
  const stacked = effects.map((other) => (other === twin ? { ...twin, count: twin.count + 1 } : other));
  return [withPlay(sorcerer, { effects: stacked }), twin.id];
}

export function remove(sorcerer: Sorcerer, id: number, count = 1): Sorcerer {
  const effects = sorcerer.play.effects
    .map((effect) => (effect.id === id ? { ...effect, count: effect.count - count } : effect))
    .filter((effect) => effect.count > 0);
  return withPlay(sorcerer, { effects });
}

export const timeLeft = ({ play }: Sorcerer, { until, lasts }: Effect): string =>
  until === null ? lasts : `${lengthOfTime(until - play.clock)} left`;

/** `spell` is the key of what is being cast, for an effect that stops only that. */
export function hindrances(sorcerer: Sorcerer, spell = ''): Refusal[] {
  return sorcerer.play.effects
    .filter((effect) => effect.stopsCasting || effect.stops === spell)
    .map((effect) => ({ why: `You cannot cast: ${effect.name}, ${timeLeft(sorcerer, effect)}.`, allowable: true }));
}
