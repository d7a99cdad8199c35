import { equal } from '../../engine/equal.ts';
import { total } from '../../engine/lists.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { type Term, term } from '../../engine/sum.ts';
import { lengthOfTime } from '../../engine/time.ts';
import { left } from '../body/pools.ts';
import { nextNumber } from '../model/ids.ts';
import { gameOf, poolsOf } from '../model/in-force.ts';
import { type Occasion, type Sorcerer, withPlay } from '../model/sorcerer.ts';
import type { Effect } from '../model/state.ts';
import { isMe, onWhom, personWith } from '../people/people.ts';
import { slowCasts } from '../time/rounds.ts';

export type NewEffect = Omit<Effect, 'id' | 'count' | 'since'>;

/** The tags of a fire that is to be put out, and of the shock of a wound. */
export const BURNING = 'burning';
export const SHOCK = 'shock';

export const DEAD = 'dead';
export const UNCONSCIOUS = 'unconscious';

const alike = (a: Effect, b: Effect): boolean => equal({ ...a, id: 0, count: 0 }, { ...b, id: 0, count: 0 });

const stacks = (effect: Effect): boolean =>
  !effect.lent &&
  !effect.withheld &&
  !effect.atEnd &&
  !effect.eachRound &&
  !effect.spellOn &&
  effect.uses === undefined;

/** The next sorcerer, and the id of the effect that now runs. */
export function startEffect(sorcerer: Sorcerer, begun: NewEffect): [Sorcerer, number] {
  const { effects, clock } = sorcerer.play;
  const [counted, id] = nextNumber(sorcerer);
  // What is still being cast begins in the round that it goes off.
  const since = slowCasts(sorcerer).findLast(({ at, of }) => at > clock && of.includes(begun.of ?? ''))?.at ?? clock;
  const effect = { ...begun, id, count: 1, since, until: begun.until && begun.until + since - clock };
  const twin = stacks(effect) && effects.find((other) => other.since === since && alike(other, effect));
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

export const effectWith = ({ play }: Sorcerer, id?: number): Effect | undefined =>
  play.effects.find((effect) => effect.id === id);

export const withEffect = (sorcerer: Sorcerer, id: number, changes: Partial<Effect>): Sorcerer =>
  withPlay(sorcerer, {
    effects: sorcerer.play.effects.map((effect) => (effect.id === id ? { ...effect, ...changes } : effect)),
  });

/** "Ward against Fire on Hrolf", or "Broo chief is burning". */
export function titleOfEffect(sorcerer: Sorcerer, { kind, name, on }: Effect): string {
  const person = personWith(sorcerer, on);
  if (kind === 'spell' || !person) return onWhom(name, person);
  return isMe(person) ? name : `${person.name} is ${name.toLowerCase()}`;
}

/** What the running effects do to one of the sorcerer's figures. */
export const changesTo = ({ play }: Sorcerer, what: string): Term[] =>
  play.effects.flatMap(({ name, count, since, changes = [] }) =>
    changes.flatMap((change) => (change.what === what && since <= play.clock ? term(name, change.by * count) : [])),
  );

export const changeTo = (sorcerer: Sorcerer, what: string): number =>
  total(changesTo(sorcerer, what).map(({ value }) => value));

/** The GM's modifiers that have been kept, and the effects that fall on every success roll. */
export const onAllRolls = (sorcerer: Sorcerer): Term[] => [...sorcerer.play.modifiers, ...changesTo(sorcerer, 'rolls')];

/** It is well under what a save can hold, as one cast may begin many. */
const MOST_EFFECTS = 500;

export const tooManyEffects = ({ play }: Sorcerer): Refusal[] =>
  play.effects.length < MOST_EFFECTS
    ? []
    : [{ why: `At most ${MOST_EFFECTS} effects can run at once. End some, or move the clock on.`, allowable: false }];

/** Why wounds or exhaustion leave the sorcerer unable to do anything. */
export const helplessness = (sorcerer: Sorcerer): Refusal[] =>
  poolsOf(sorcerer).flatMap((pool) => {
    const why = pool.helpless?.(left(sorcerer, pool));
    return why ? { why, allowable: true } : [];
  });

export const isOutCold = (sorcerer: Sorcerer): boolean =>
  helplessness(sorcerer).length > 0 || sorcerer.play.effects.some(({ tag }) => tag === DEAD || tag === UNCONSCIOUS);

/** The same, with having fainted, for telling the player. */
export const ailments = (sorcerer: Sorcerer): string[] => [
  ...helplessness(sorcerer).map(({ why }) => why),
  ...poolsOf(sorcerer).flatMap((pool) =>
    pool.faints && left(sorcerer, pool) <= 0 ? `At 0 ${pool.unit} you are unconscious.` : [],
  ),
];

/** For a roll that comes after so many seconds: the sorcerer with only the effects that will still be running. */
export const outlasting = (sorcerer: Sorcerer, seconds: number): Sorcerer =>
  withPlay(sorcerer, {
    effects: sorcerer.play.effects.filter(({ until }) => until === null || until > sorcerer.play.clock + seconds),
  });

export const timeLeft = ({ play }: Sorcerer, { until, lasts }: Effect): string =>
  until === null ? lasts : `${lengthOfTime(until - play.clock)} left`;

/** `spell` is the key of what is being cast, for an effect that stops only that. */
export function hindrances(sorcerer: Sorcerer, spell = ''): Refusal[] {
  const stopped = sorcerer.play.effects
    .filter((effect) => effect.stopsCasting || effect.stops === spell)
    .map((effect) => ({
      why: `You cannot cast: ${titleOfEffect(sorcerer, effect)}, ${timeLeft(sorcerer, effect)}.`,
      allowable: true,
    }));
  return [...stopped, ...helplessness(sorcerer), ...tooManyEffects(sorcerer)];
}

/** The seconds from one of an effect's rolls to the next. */
export const periodOf = (sorcerer: Sorcerer, { every }: Effect): number => every ?? gameOf(sorcerer).round(sorcerer);

export const roundOf = (sorcerer: Sorcerer, effect: Effect): number =>
  Math.max(0, Math.floor((sorcerer.play.clock - effect.since) / periodOf(sorcerer, effect))) + 1;

export const occasionOf = (sorcerer: Sorcerer, effect: Effect): Occasion => ({
  round: roundOf(sorcerer, effect),
  on: personWith(sorcerer, effect.on),
  effect: effect.id,
});
