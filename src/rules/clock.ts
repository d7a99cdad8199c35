import { type Effect, remove } from './effects.ts';
import { followUp } from './follow-ups.ts';
import { poolsOf } from './game.ts';
import { type Procedure, say } from './kit/action.ts';
import { left, refill, setLeft } from './pools.ts';
import { type Sorcerer, withPlay } from './sorcerer.ts';

export function* endEffect<S extends Sorcerer>(sorcerer: S, effect: Effect, count = 1): Procedure<S> {
  let next = remove(sorcerer, effect.id, count);
  yield say(`${effect.name} ends.`);
  const pool = poolsOf(next).find(({ id }) => id === effect.lent?.pool);
  if (pool && effect.lent?.points) {
    yield say(`${effect.lent.points} borrowed ${pool.unit} fade.`);
    next = setLeft(next, pool, Math.max(pool.least, left(next, pool) - effect.lent.points));
  }
  return effect.atEnd ? (yield* followUp(`end-${effect.id}`, next, effect.atEnd)).sorcerer : next;
}

/** Moves the clock from one ending to the next, so that a long step comes out the same as many short ones. */
export function* passTime<S extends Sorcerer>(sorcerer: S, seconds: number, resting: boolean): Procedure<S> {
  const goal = sorcerer.play.clock + seconds;
  let now = sorcerer;
  for (;;) {
    const { effects, clock } = now.play;
    const stop = Math.max(clock, Math.min(goal, ...effects.map(({ until }) => until ?? goal)));
    for (const pool of poolsOf(now)) now = refill(now, pool, stop - clock, resting);
    now = withPlay(now, { clock: stop });
    const due = effects.find(({ until }) => until !== null && until <= stop);
    if (!due) return now;
    now = yield* endEffect(now, due, due.count);
  }
}
