import { type Option, orInstead, type Procedure, say } from '../../engine/action.ts';
import { DAY, HOUR, lengthOfTime, MINUTE } from '../../engine/time.ts';
import { left, refill, setLeft } from '../body/pools.ts';
import { runFollowUp, SKIP } from '../casting/follow-ups.ts';
import { goneOff } from '../casting/slow-casts.ts';
import {
  BURNING,
  effectWith,
  occasionOf,
  periodOf,
  remove,
  roundOf,
  titleOfEffect,
  withEffect,
} from '../effects/effects.ts';
import { gameOf, gameRules, poolsOf } from '../model/in-force.ts';
import { type Sorcerer, withPlay } from '../model/sorcerer.ts';
import type { Effect } from '../model/state.ts';
import { personWith } from '../people/people.ts';
import { afterEncounter, endFight } from './end-of-fight.ts';
import { castOf, roundNow, slowCasts, slowCastText } from './rounds.ts';

export function* endEffect(sorcerer: Sorcerer, effect: Effect, count = 1): Procedure<Sorcerer> {
  const on = personWith(sorcerer, effect.on);
  let next = remove(sorcerer, effect.id, count);
  // One with no length only waited for its cast, and does nothing if it is ended first.
  const waited = effect.until === effect.since;
  if (waited && effect.since > sorcerer.play.clock) return next;
  if (waited) next = goneOff(next, castOf(sorcerer, effect));
  yield say(
    effect.tag === BURNING
      ? `The fire on ${on?.name ?? 'the target'} is out.`
      : `${titleOfEffect(sorcerer, effect)} ${waited ? 'goes off' : 'ends'}.`,
  );
  const pool = poolsOf(next).find(({ id }) => id === effect.lent?.pool);
  if (pool && effect.lent?.points) {
    yield say(`${effect.lent.points} borrowed ${pool.unit} fade.`);
    next = setLeft(next, pool, Math.max(pool.least, left(next, pool) - effect.lent.points));
  }
  return effect.atEnd ? (yield* runFollowUp(`end-${effect.id}`, next, effect.atEnd, { round: 1, on })).sorcerer : next;
}

/** `ahead` is how much further the clock is going. */
function* expire(sorcerer: Sorcerer, effect: Effect, ahead: number): Procedure<Sorcerer> {
  const spellsOn = effect.spellOn && gameRules(sorcerer).spellsOn;
  return (
    (spellsOn && (yield* spellsOn.maintain(sorcerer, effect, ahead))) ??
    (yield* endEffect(sorcerer, effect, effect.count))
  );
}

function nextRoll(sorcerer: Sorcerer, effect: Effect): number {
  if (!effect.eachRound || (effect.inFights && !sorcerer.play.fight)) return Infinity;
  const due = effect.since + roundOf(sorcerer, effect) * periodOf(sorcerer, effect);
  return due < (effect.until ?? Infinity) ? due : Infinity;
}

/** What has no end of its own, or may not matter to anyone, would otherwise ask for ever. */
function waysOut({ inFights, until, tag }: Effect): Option[] {
  if (inFights) return [SKIP, { id: 'quiet', label: 'Stop asking' }];
  return until === null ? [{ id: 'out', label: tag === BURNING ? 'It was put out' : 'It has ended' }] : [];
}

function* runRound(sorcerer: Sorcerer, id: number): Procedure<Sorcerer> {
  // An earlier roll of this round may have ended it, or rolled it.
  const effect = effectWith(sorcerer, id);
  if (!effect?.eachRound || effect.ward?.rolled?.at === sorcerer.play.clock) return sorcerer;
  const occasion = occasionOf(sorcerer, effect);
  yield say(
    `${titleOfEffect(sorcerer, effect)}${effect.until === null || effect.inFights ? '' : `, round ${occasion.round}`}.`,
  );
  const outcome = yield* orInstead(
    waysOut(effect),
    runFollowUp(`round-${id}-${occasion.round}`, sorcerer, effect.eachRound, occasion),
  );
  if (outcome.picked === undefined) return outcome.result.sorcerer;
  if (outcome.picked === 'out') return yield* endEffect(sorcerer, effect);
  return outcome.picked === 'quiet' ? withEffect(sorcerer, id, { eachRound: undefined }) : sorcerer;
}

const NIGHT = 8 * HOUR;

/** However active, every whole day has a night's sleep in it. */
export const sleepIn = (seconds: number): number => Math.floor(seconds / DAY) * NIGHT;

/** No encounter outlasts this. */
const LULL = 10 * MINUTE;

/**
 * Moves the clock from one event to the next, so that a long step comes out the same as many short ones, and as quickly.
 * `rest` is how much of it is spent resting. With `stopAtRolls` it goes no further than the first roll, unless that ends its effect.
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
  let now = sorcerer.play.fight && seconds >= LULL ? yield* endFight(sorcerer) : sorcerer;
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
      if (ends) now = yield* expire(now, effect, goal - stop);
      else if (rolls) now = yield* runRound(now, effect.id);
      const asksAgain = rolls && now.play.effects.some(({ id }) => id === effect.id);
      if (stopAtRolls && stop < goal && (asksAgain || (ends && effect.atEnd))) {
        yield say(`The clock stops here, after ${lengthOfTime(stop - start)}.`);
        goal = stop;
      }
    }
  } while (now.play.clock < goal);
  if (restedBy(goal) > 0 || goal - start >= LULL) now = afterEncounter(now);
  const rounds = now.play.fight ? (roundNow(now) ?? 0) - (roundNow(sorcerer) ?? 0) : 0;
  if (rounds) {
    if (!stopAtRolls) yield say(`It is now round ${roundNow(now)}.`);
    for (const cast of slowCasts(now)) yield say(slowCastText(now, cast), 'best');
    now = yield* gameRules(now).afterRounds(now, rounds, rest > 0);
  }
  const { aged } = gameOf(now);
  return aged ? yield* aged(now, start) : now;
}

/** The time that a cast takes. In a fight the player moves the rounds on, as others act in each. */
export function* castingTime(sorcerer: Sorcerer, seconds: number): Procedure<Sorcerer> {
  return sorcerer.play.fight ? sorcerer : yield* passTime(sorcerer, seconds);
}
