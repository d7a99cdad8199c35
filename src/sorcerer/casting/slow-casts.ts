import { choose, highlight, type Intent, orInstead, type Procedure, say } from '../../engine/action.ts';
import { listed } from '../../engine/words.ts';
import { fill } from '../body/pools.ts';
import { isOutCold, remove, startEffect } from '../effects/effects.ts';
import { gameOf, gameRules, poolsOf } from '../model/in-force.ts';
import { type Sorcerer, withPlay } from '../model/sorcerer.ts';
import { type Effect, MOST_SLOW_CASTS, type SlowCast } from '../model/state.ts';
import { ME } from '../people/people.ts';
import { stow } from '../satchel/thing.ts';
import { castOf, slowCasts, slowCastText, withSlowCasts } from '../time/rounds.ts';
import { offerOf } from './follow-ups.ts';
// A cast is rolled at once, but in a fight it may go off rounds later, and be lost meanwhile.

/** Notes a cast that goes off `rounds` from this one. To begin it, the sorcerer must be done with any that went off in this round. */
export function* castingFor(sorcerer: Sorcerer, rounds: number, noted: Omit<SlowCast, 'at'>): Procedure<Sorcerer> {
  const { fight, clock } = sorcerer.play;
  const cast = { ...noted, at: clock + rounds * gameOf(sorcerer).round(sorcerer) };
  const others = slowCasts(sorcerer).filter(({ at }) => at > clock);
  // A spell that is cast again at once is no longer on its way.
  if (!fight || rounds <= 0)
    return withSlowCasts(
      sorcerer,
      others.filter(({ of }) => !of.some((spell) => noted.of.includes(spell))),
    );
  yield say(slowCastText(sorcerer, cast), 'best');
  return withSlowCasts(sorcerer, [...others, cast].slice(-MOST_SLOW_CASTS));
}

export const goneOff = (sorcerer: Sorcerer, gone?: SlowCast): Sorcerer =>
  withSlowCasts(
    sorcerer,
    slowCasts(sorcerer).filter((cast) => cast !== gone),
  );

export function* loseCast(sorcerer: Sorcerer, cast: SlowCast): Procedure<Sorcerer> {
  const { name, of, refund } = cast;
  if (of.length) yield say(`You lose ${name}: nothing that was rolled for it happens.`, 'bad');
  const effects = sorcerer.play.effects.filter((effect) => castOf(sorcerer, effect) !== cast);
  const now = withPlay(goneOff(sorcerer, cast), { effects });
  if (!refund || !of.length) return now;
  yield say(`It costs nothing${refund.scroll ? ', and you keep the scroll' : ''}.`);
  const repaid = poolsOf(now).reduce(
    (next, pool) => fill(next, pool, refund.shares.find((share) => share.pool === pool.id)?.points ?? 0),
    now,
  );
  return refund.scroll ? stow(repaid, refund.scroll) : repaid;
}

/** One spell of a cast is given up before it goes off. With the last goes the cast itself. */
export function* giveUp(sorcerer: Sorcerer, cast: SlowCast, effect: Effect): Procedure<Sorcerer> {
  const of = cast.of.filter((spell) => spell !== effect.of);
  if (!of.length) return yield* loseCast(sorcerer, cast);
  yield say(`You give up ${effect.name}.`);
  const name = listed(cast.name.split(/, | and /).filter((each) => each !== effect.name)) || cast.name;
  const casts = slowCasts(sorcerer).map((each) => (each === cast ? { ...cast, name, of } : each));
  return withSlowCasts(remove(sorcerer, effect.id), casts);
}

/** Before a blow: a cast of this round may have gone off already. */
export function* askWhatHasGoneOff(key: string, sorcerer: Sorcerer): Procedure<Sorcerer> {
  const options = [
    { id: 'no', label: 'Not yet' },
    { id: 'yes', label: 'It has gone off' },
  ];
  let now = sorcerer;
  for (const [n, cast] of slowCasts(sorcerer).entries()) {
    if (cast.at > sorcerer.play.clock || !cast.of.length) continue;
    const label = `Has ${cast.name} gone off${cast.rank ? `, on SR ${cast.rank}` : ''}?`;
    if ((yield* choose(`${key}:gone${n}`, label, options)) === 'yes') now = goneOff(now, cast);
  }
  return now;
}

/** After a wound. */
export function* holdCasts(key: string, sorcerer: Sorcerer): Procedure<Sorcerer> {
  let now = sorcerer;
  for (const [n, cast] of slowCasts(sorcerer).entries()) {
    if (!cast.of.length) continue;
    if (isOutCold(now)) {
      now = yield* loseCast(now, cast);
      continue;
    }
    yield say(`You are hurt while casting ${cast.name}, and must roll† to hold on to it.`);
    const held = yield* orInstead(
      [{ id: 'no-need', label: 'GM: no need to roll' }],
      gameRules(now).keepsSpell(`${key}:hold${n}`, now),
    );
    if (held.picked !== undefined) continue;
    yield highlight(`${slowCasts(sorcerer).length > 1 ? cast.name : 'spell'} ${held.result ? 'held' : 'lost'}`);
    if (!held.result) now = yield* loseCast(now, cast);
  }
  return now;
}

/** What a slow cast does to the sorcerer waits until it goes off. Nothing if there is no such wait. */
export function putOff(sorcerer: Sorcerer, of: string | undefined, atEnd: Intent): Sorcerer | undefined {
  const { clock } = sorcerer.play;
  const cast = slowCasts(sorcerer).findLast((each) => each.at > clock && each.of.includes(of ?? ''));
  const detail = offerOf(sorcerer, '', atEnd).label;
  const name = cast?.name.slice(0, 200) ?? '';
  return (
    cast && startEffect(sorcerer, { kind: 'spell', name, detail, of, on: ME.id, until: clock, lasts: '', atEnd })[0]
  );
}
