import type { Procedure } from '../engine/action.ts';
import { choose, say } from '../engine/action.ts';
import { DAY, HOUR, lengthOfTime, MINUTE } from '../engine/time.ts';
import { remove } from './effects.ts';
import { runFollowUp } from './follow-ups.ts';
import { gameOf, poolsOf } from './in-force.ts';
import { left, refill, setLeft } from './pools.ts';
import type { Sorcerer } from './sorcerer.ts';
import { withPlay } from './sorcerer.ts';
import type { Effect } from './state.ts';

export function* endEffect(sorcerer: Sorcerer, effect: Effect, count = 1): Procedure<Sorcerer> {
  let next = remove(sorcerer, effect.id, count);
  yield say(`${effect.name} ends.`);
  const pool = poolsOf(next).find(({ id }) => id === effect.lent?.pool);
  if (pool && effect.lent?.points) {
    yield say(`${effect.lent.points} borrowed ${pool.unit} fade.`);
    next = setLeft(next, pool, Math.max(pool.least, left(next, pool) - effect.lent.points));
  }
  return effect.atEnd ? (yield* runFollowUp(`end-${effect.id}`, next, effect.atEnd)).sorcerer : next;
}

export const roundOf = (sorcerer: Sorcerer, effect: Effect): number =>
  Math.floor((sorcerer.play.clock - effect.since) / gameOf(sorcerer).round(sorcerer)) + 1;

function nextRoll(sorcerer: Sorcerer, effect: Effect): number {
  const due = effect.since + roundOf(sorcerer, effect) * gameOf(sorcerer).round(sorcerer);
  return effect.everyRound && due < (effect.until ?? Infinity) ? due : Infinity;
}

function* runRound(sorcerer: Sorcerer, effect: Effect): Procedure<Sorcerer> {
  const [roll] = effect.rolls ?? [];
  const round = roundOf(sorcerer, effect);
  const key = `round-${effect.id}-${round}`;
  const options = [
    { id: 'on', label: 'No: roll the damage' },
    { id: 'out', label: 'Yes: it ends' },
  ];
  // With no end of its own, it would otherwise ask for ever.
  if (
    effect.until === null &&
    (yield* choose(`${key}:out`, `${effect.name}: did you spend the round on it?`, options)) === 'out'
  )
    return yield* endEffect(sorcerer, effect);
  yield say(`${effect.name}, round ${round}.`);
  return roll ? (yield* runFollowUp(key, sorcerer, roll, round)).sorcerer : sorcerer;
}

const NIGHT = 8 * HOUR;

/** However active, every whole day has a night's sleep in it. */
export const sleepIn = (seconds: number): number => Math.floor(seconds / DAY) * NIGHT;

/** No encounter outlasts this. */
const LULL = 10 * MINUTE;

const afterEncounter = (sorcerer: Sorcerer): Sorcerer =>
  poolsOf(sorcerer).reduce(
    (now, pool) => (pool.reset && left(now, pool) !== pool.most ? setLeft(now, pool, pool.most) : now),
    sorcerer,
  );

/**
 * Moves the clock from one event to the next, so that a long step comes out the same as many short ones, and as quickly.
 * `rest` is how much of it is spent resting. With `stopAtRolls` it goes no further than the first moment that calls for dice.
 */
export function* passTime(
  sorcerer: Sorcerer,
  seconds: number,
  rest = sleepIn(seconds),
  stopAtRolls = false,
): Procedure<Sorcerer> {
  const start = sorcerer.play.clock;
  const restedBy = (clock: number): number => seconds && Math.floor(rest * ((clock - start) / seconds));
  let goal = start + seconds;
  let now = sorcerer;
  do {
    const before = now;
    const { effects, clock } = before.play;
    const stop = Math.max(
      clock,
      Math.min(goal, ...effects.flatMap((effect) => [effect.until ?? goal, nextRoll(before, effect)])),
    );
    for (const pool of poolsOf(now)) now = refill(now, pool, stop - clock, restedBy(stop) - restedBy(clock));
    now = withPlay(now, { clock: stop });
    for (const effect of effects) {
      const [ends, rolls] = [effect.until !== null && effect.until <= stop, nextRoll(before, effect) === stop];
      if (ends) now = yield* endEffect(now, effect, effect.count);
      else if (rolls) now = yield* runRound(now, effect);
      if (stopAtRolls && stop < goal && (rolls || (ends && effect.atEnd))) {
        yield say(`The clock stops here, after ${lengthOfTime(stop - start)}.`);
        goal = stop;
      }
    }
  } while (now.play.clock < goal);
  if (restedBy(goal) > 0 || goal - start >= LULL) now = afterEncounter(now);
  const { aged } = gameOf(now);
  return aged ? yield* aged(now, start) : now;
}
