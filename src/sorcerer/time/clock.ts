import { type Procedure, say } from '../../engine/action.ts';
import { DAY, HOUR, lengthOfTime, MINUTE } from '../../engine/time.ts';
import { refill } from '../body/pools.ts';
import { effectWith, endEffect, endWhatIsOver, occasionOf } from '../effects/effects.ts';
import { hooks } from '../effects/rule.ts';
import { gameOf, gameRules, poolsOf } from '../model/in-force.ts';
import { type Sorcerer, withPlay } from '../model/sorcerer.ts';
import type { Effect } from '../model/state.ts';
import { afterEncounter, endFight } from './end-of-fight.ts';
import { roundNow, slowCasts, slowCastText } from './rounds.ts';

/** `ahead` is how much further the clock is going. */
function* expire(sorcerer: Sorcerer, effect: Effect, ahead: number): Procedure<Sorcerer> {
  for (const expires of hooks(sorcerer, effect, 'expires')) {
    const now = yield* expires(sorcerer, effect, ahead);
    if (now) return now;
  }
  return yield* endEffect(sorcerer, effect);
}

/** The seconds from one of an effect's rolls to the next. Nothing if it has none to make. */
function periodOf(sorcerer: Sorcerer, effect: Effect): number | undefined {
  if (!hooks(sorcerer, effect, 'eachRound').length) return;
  const [every] = hooks(sorcerer, effect, 'every');
  return every ? every(sorcerer) : gameOf(sorcerer).round(sorcerer);
}

function nextRoll(sorcerer: Sorcerer, effect: Effect): number {
  const period = periodOf(sorcerer, effect);
  const due = period ? effect.since + occasionOf(sorcerer, effect, period).round * period : Infinity;
  return due < (effect.until ?? Infinity) ? due : Infinity;
}

function* runRound(sorcerer: Sorcerer, effect: Effect): Procedure<Sorcerer> {
  const occasion = occasionOf(sorcerer, effect, periodOf(sorcerer, effect));
  let now = sorcerer;
  for (const eachRound of hooks(sorcerer, effect, 'eachRound'))
    now = yield* eachRound(now, effect, `round-${effect.id}-${occasion.round}`, occasion);
  return now;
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
    for (const was of effects) {
      const [ends, rolls] = [was.until !== null && was.until <= stop, nextRoll(before, was) === stop];
      // An earlier roll of this round may have changed it, or ended it.
      const effect = (ends || rolls) && effectWith(now, was.id);
      if (!effect) continue;
      now = yield* ends ? expire(now, effect, goal - stop) : runRound(now, effect);
      const interrupts = ends ? hooks(now, effect, 'stopsClock').some((stops) => stops()) : effectWith(now, effect.id);
      if (stopAtRolls && stop < goal && interrupts) {
        yield say(`The clock stops here, after ${lengthOfTime(stop - start)}.`);
        goal = stop;
      }
    }
    now = yield* endWhatIsOver(now);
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
