import type { Procedure } from '../engine/action.ts';
import { say } from '../engine/action.ts';
import { listed } from '../engine/words.ts';
import { BURNING, SHOCK, titleOfEffect } from './effects.ts';
import { gameOf, poolsOf } from './in-force.ts';
import { left, setLeft } from './pools.ts';
import type { Sorcerer } from './sorcerer.ts';
import { withPlay } from './sorcerer.ts';
import type { Effect, Fight, Person } from './state.ts';
// A fight, and the rounds that it is counted in.

/** Nothing outside a fight. */
export function roundNow(sorcerer: Sorcerer): number | undefined {
  const { fight, clock } = sorcerer.play;
  return fight && Math.floor((clock - fight.began) / gameOf(sorcerer).round(sorcerer)) + 1;
}

type Casting = NonNullable<Fight['casting']>;

export const withCasting = (sorcerer: Sorcerer, casting?: Casting): Sorcerer =>
  sorcerer.play.fight ? withPlay(sorcerer, { fight: { ...sorcerer.play.fight, casting } }) : sorcerer;

/** Notes a cast that goes off `rounds` from this one. `of` has only the spells that worked. */
export const castingFor = (sorcerer: Sorcerer, rounds: number, casting: Omit<Casting, 'at'>): Sorcerer =>
  withCasting(
    sorcerer,
    rounds > 0 ? { ...casting, at: sorcerer.play.clock + rounds * gameOf(sorcerer).round(sorcerer) } : undefined,
  );

/** The cast that has yet to go off, or goes off in this round. */
export function castingNow({ play: { fight, clock } }: Sorcerer): Casting | undefined {
  return fight?.casting && fight.casting.at >= clock ? fight.casting : undefined;
}

/** "Fire Bolt goes off next round, on SR 5." */
export function castingText(sorcerer: Sorcerer): string | undefined {
  const casting = castingNow(sorcerer);
  if (!casting) return;
  const rounds = Math.ceil((casting.at - sorcerer.play.clock) / gameOf(sorcerer).round(sorcerer));
  const when = ['this round', 'next round'][rounds] ?? `in ${rounds} rounds`;
  const rank = casting.rank ? `, on SR ${casting.rank}` : '';
  return casting.of.length
    ? `${casting.name} goes off ${when}${rank}.`
    : `Your try at ${casting.name} ends ${when}${rank}.`;
}

/** Said before another cast is begun. */
export function stillCasting(sorcerer: Sorcerer | null): string[] {
  const casting = sorcerer && castingNow(sorcerer);
  return casting && casting.at > sorcerer.play.clock ? [`You are still casting. ${castingText(sorcerer)}`] : [];
}

/** What went on hurting them goes with them. Any other spell runs on, under their name. */
export function* withoutPeople(sorcerer: Sorcerer, gone: Person[]): Procedure<Sorcerer> {
  const { people, target } = sorcerer.play;
  const isGone = (id?: string): boolean => gone.some((person) => person.id === id);
  const effects: Effect[] = [];
  for (const effect of sorcerer.play.effects) {
    const name = titleOfEffect(sorcerer, effect);
    if (!isGone(effect.on)) effects.push(effect);
    else if (effect.eachRound && !effect.inFights) yield say(`“${name}” is no longer kept track of.`);
    else effects.push({ ...effect, name, on: undefined, eachRound: undefined, ward: undefined });
  }
  return withPlay(sorcerer, {
    effects,
    people: people.filter(({ id }) => !isGone(id)),
    target: isGone(target) ? undefined : target,
  });
}

/** Whatever starts afresh in each encounter does so. */
export const afterEncounter = (sorcerer: Sorcerer): Sorcerer =>
  poolsOf(sorcerer).reduce(
    (now, pool) => (pool.reset && left(now, pool) !== pool.most ? setLeft(now, pool, pool.most) : now),
    sorcerer,
  );

export function* endFight(sorcerer: Sorcerer): Procedure<Sorcerer> {
  const foes = sorcerer.play.people.filter(({ side, kept }) => side === 'foe' && !kept);
  yield say(`The fight is over, in round ${roundNow(sorcerer)}.`);
  if (foes.length)
    yield say(`${listed(foes.map(({ name }) => name))} ${foes.length > 1 ? 'leave' : 'leaves'} the list.`);
  const now = yield* withoutPeople(sorcerer, foes);
  // Shock passes, and a fire on nobody in particular goes with the foes.
  const effects = now.play.effects.filter(({ tag, on }) => tag !== SHOCK && (tag !== BURNING || on));
  return afterEncounter(withPlay(now, { effects, fight: undefined }));
}
