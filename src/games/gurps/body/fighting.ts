import { highlight, orInstead, type Procedure, say } from '../../../engine/action.ts';
import { span } from '../../../engine/lists.ts';
import { plus, term } from '../../../engine/sum.ts';
import { numberText } from '../../../engine/words.ts';
import { left } from '../../../sorcerer/body/pools.ts';
import { markWound } from '../../../sorcerer/body/wounds.ts';
import { loseCast } from '../../../sorcerer/casting/slow-casts.ts';
import { afflict, forbidding } from '../../../sorcerer/effects/effects.ts';
import { lastingHarm } from '../../../sorcerer/effects/lasting-harm.ts';
import { dead, isDead } from '../../../sorcerer/effects/rules/dead.ts';
import type { Pool } from '../../../sorcerer/model/descriptions.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { slowCasts } from '../../../sorcerer/time/rounds.ts';
import { passes, resistance } from '../rolls/attributes.ts';
import { editionOf } from './body.ts';
import { hitPoints } from './hit-points.ts';
import { takeShock } from './shock.ts';
import { unconscious } from './unconscious.ts';

function* dies(sorcerer: Sorcerer): Procedure<Sorcerer> {
  yield highlight('dead');
  yield say('You die of your wounds.', 'bad');
  return afflict(sorcerer, 'Dead', 'for good', dead(null));
}

/** The totals at which HT is rolled against death. Five times the hit points below 0 is death itself. */
function deathRolls(sorcerer: Sorcerer, { most }: Pool): number[] {
  if (editionOf(sorcerer) === '4e') return span(1, 4).map((times) => -times * most);
  return span(0, Math.ceil((4 * most) / 5) - 1).map((step) => -most - 5 * step);
}

/** Hit points that go with no blow, and so with no shock. */
export function* loseHitPoints(sorcerer: Sorcerer, damage: number): Procedure<Sorcerer> {
  const now = yield* markWound(sorcerer, damage);
  const pool = hitPoints(now);
  if (!pool || isDead(now)) return now;
  const [was, points] = [left(sorcerer, pool), left(now, pool)];
  if (pool.helpless?.(points)) return pool.helpless(was) ? now : yield* lastingHarm('death', now, dies(now));
  const warning = pool.warning?.(points);
  if (warning) yield say(`At ${numberText(points)} HP: ${warning}.`, 'bad');
  for (const at of deathRolls(now, pool).filter((each) => points <= each && each < was)) {
    if (!(yield* passes(`death${at}`, `Survive ${numberText(at)} HP`, resistance(now, 'HT'))))
      return yield* lastingHarm(`death${at}`, now, dies(now));
    yield say(`You survive ${numberText(at)} HP.`, 'best');
  }
  return now;
}

export function* takeWound(_key: string, sorcerer: Sorcerer, damage: number): Procedure<Sorcerer> {
  const now = yield* loseHitPoints(sorcerer, damage);
  return isDead(now) ? now : yield* takeShock(now, damage);
}

export const keepsSpell = (key: string, sorcerer: Sorcerer): Procedure<boolean> =>
  passes(key, 'Hold the spell', plus(resistance(sorcerer, 'Will'), term('distracted', -3, 'wounds')));

/** At 0 hit points or fewer, each turn of doing anything takes an HT roll. */
export function* afterRounds(sorcerer: Sorcerer, rounds: number, resting: boolean): Procedure<Sorcerer> {
  const pool = hitPoints(sorcerer);
  if (!pool || resting || left(sorcerer, pool) > 0 || forbidding(sorcerer, 'act').length) return sorcerer;
  const multiples = editionOf(sorcerer) === '4e' ? Math.floor(-left(sorcerer, pool) / pool.most) : 0;
  const target = plus(resistance(sorcerer, 'HT'), term('wounds', -multiples, 'wounds'));
  function* staysUp(): Procedure<boolean> {
    for (const turn of span(1, rounds))
      if (!(yield* passes(`conscious${turn}`, 'Stay conscious', target))) return false;
    return true;
  }
  const outcome = yield* orInstead([{ id: 'idle', label: 'I do nothing' }], staysUp());
  if (outcome.picked !== undefined) return sorcerer;
  yield outcome.result ? say('You stay on your feet.', 'good') : say('You fall unconscious.', 'bad');

  if (outcome.result) return sorcerer;
  let now = sorcerer;
  for (const cast of slowCasts(sorcerer)) now = yield* loseCast(now, cast);
  return afflict(now, 'Unconscious', 'until you come round', unconscious(null));
}
