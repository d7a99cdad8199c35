import type { Refusal } from '../engine/action.ts';
import { nextId } from '../engine/lists.ts';
import { lengthOfTime } from '../engine/time.ts';
import type { FollowUp } from './follow-ups.ts';
import type { Sorcerer } from './sorcerer.ts';
import { withPlay } from './sorcerer.ts';

/** A running spell, or something that has befallen the sorcerer. */
export interface Effect {
  id: number;
  kind: 'spell' | 'affliction';
  name: string;
  detail: string;
  /** Identical effects stack, so that a table which never moves the clock does not grow the save. */
  count: number;
  since: number;
  /** Null when no date ends it; `lasts` then says what does. */
  until: number | null;
  lasts: string;
  stopsCasting?: boolean;
  /** It stops study and craft as well. */
  stopsWork?: boolean;
  /** It stops only the spell of this name. */
  stops?: string;
  /** Borrowed points not yet spent, which fade when the effect ends. */
  lent?: { pool: string; points: number };
  /** Lost points that do not come back while the effect lasts. */
  withheld?: { pool: string; points: number };
  /** Rolls that can be made while it runs. */
  rolls?: FollowUp[];
  /** Its first roll falls due at the start of each round after the one that it began in. */
  everyRound?: boolean;
  atEnd?: FollowUp;
}

export type NewEffect = Omit<Effect, 'id' | 'count' | 'since'>;

const likeness = ({ kind, name, detail, since, until, lasts, rolls }: Effect): string =>
  JSON.stringify([kind, name, detail, since, until, lasts, rolls]);

const stacks = (effect: Effect): boolean => !effect.lent && !effect.withheld && !effect.atEnd && !effect.everyRound;

/** The next sorcerer, and the id of the effect that now runs. */
export function begin<S extends Sorcerer>(sorcerer: S, begun: NewEffect): [S, number] {
  const { effects, clock } = sorcerer.play;
  const effect = { ...begun, id: nextId(effects), count: 1, since: clock };
  const twin = stacks(effect) && effects.find((other) => stacks(other) && likeness(other) === likeness(effect));
  if (!twin) return [withPlay(sorcerer, { effects: [...effects, effect] }), effect.id];
  const stacked = effects.map((other) => (other === twin ? { ...twin, count: twin.count + 1 } : other));
  return [withPlay(sorcerer, { effects: stacked }), twin.id];
}

export function remove<S extends Sorcerer>(sorcerer: S, id: number, count = 1): S {
  const effects = sorcerer.play.effects
    .map((effect) => (effect.id === id ? { ...effect, count: effect.count - count } : effect))
    .filter((effect) => effect.count > 0);
  return withPlay(sorcerer, { effects });
}

export const timeLeft = ({ play }: Sorcerer, { until, lasts }: Effect): string =>
  until === null ? lasts : `${lengthOfTime(until - play.clock)} left`;

export function hindrances(sorcerer: Sorcerer, spell = ''): Refusal[] {
  return sorcerer.play.effects
    .filter((effect) => effect.stopsCasting || effect.stops === spell)
    .map((effect) => ({ why: `You cannot cast: ${effect.name}, ${timeLeft(sorcerer, effect)}.`, allowable: true }));
}

export const helplessness = (sorcerer: Sorcerer): Refusal[] =>
  sorcerer.play.effects
    .filter(({ stopsWork }) => stopsWork)
    .map((effect) => ({ why: `You cannot work: ${effect.name}, ${timeLeft(sorcerer, effect)}.` }));
