import { type Procedure, say } from '../../engine/action.ts';
import { listed } from '../../engine/words.ts';
import { left, setLeft } from '../body/pools.ts';
import { BURNING, SHOCK, titleOfEffect } from '../effects/effects.ts';
import { poolsOf } from '../model/in-force.ts';
import { type Sorcerer, withPlay } from '../model/sorcerer.ts';
import type { Effect, Person } from '../model/state.ts';
import { roundNow } from './rounds.ts';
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
