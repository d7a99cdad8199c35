import { highlight, orInstead, type Procedure, say } from '../../../engine/action.ts';
import { span } from '../../../engine/lists.ts';
import { plus, type Sum, sum, term } from '../../../engine/sum.ts';
import { numberText, sameName } from '../../../engine/words.ts';
import { left } from '../../../sorcerer/body/pools.ts';
import { markWound } from '../../../sorcerer/body/wounds.ts';
import { loseCast } from '../../../sorcerer/casting/slow-casts.ts';
import { changesTo, DEAD, onAllRolls, SHOCK, startEffect, UNCONSCIOUS } from '../../../sorcerer/effects/effects.ts';
import { lastingHarm } from '../../../sorcerer/effects/lasting-harm.ts';
import type { Pool } from '../../../sorcerer/model/descriptions.ts';
import { type Sorcerer, withPlay } from '../../../sorcerer/model/sorcerer.ts';
import { keyOfSkill, SKILLS } from '../../../sorcerer/sheet/skills.ts';
import { slowCasts } from '../../../sorcerer/time/rounds.ts';
import { attempt, succeeded } from '../rolls/success.ts';
import { type ATTRIBUTES, bodyOf, editionOf } from './body.ts';
import { fullHitPoints, hitPoints } from './hit-points.ts';

// What wounds and rounds do to a sorcerer.

const isMarked = ({ play }: Sorcerer, ...tags: string[]): boolean =>
  play.effects.some(({ tag = '' }) => tags.includes(tag));

/** Shock spoils what the sorcerer does, and not what they withstand. */
const withoutShock = (sorcerer: Sorcerer): Sorcerer =>
  withPlay(sorcerer, { effects: sorcerer.play.effects.filter(({ tag }) => tag !== SHOCK) });

export const statRoll = (sorcerer: Sorcerer, stat: (typeof ATTRIBUTES)[number]): Sum =>
  sum(term(stat, bodyOf(sorcerer).stats[stat]), ...changesTo(sorcerer, stat), ...onAllRolls(sorcerer));

/** Will is IQ, unless it is among the sorcerer's skills. */
export function resistance(sorcerer: Sorcerer, stat: (typeof ATTRIBUTES)[number] | 'Will'): Sum {
  const steady = withoutShock(sorcerer);
  if (stat !== 'Will') return statRoll(steady, stat);
  const own = SKILLS.of(sorcerer).find(({ name }) => sameName(name, stat));
  const changes = [...changesTo(steady, 'IQ'), ...(own ? changesTo(steady, keyOfSkill(own)) : [])];
  return sum(
    term(own ? stat : 'IQ for Will', own?.skill ?? bodyOf(sorcerer).stats.IQ),
    ...changes,
    ...onAllRolls(steady),
  );
}

function* passes(key: string, label: string, target: Sum): Procedure<boolean> {
  return succeeded((yield* attempt({ key, label }, target)).grade);
}

function* dies(sorcerer: Sorcerer): Procedure<Sorcerer> {
  yield highlight('dead');
  yield say('You die of your wounds.', 'bad');
  const marks = { tag: DEAD, stopsCasting: true, stopsWork: true };
  return startEffect(sorcerer, {
    kind: 'affliction',
    name: 'Dead',
    detail: '',
    until: null,
    lasts: 'for good',
    ...marks,
  })[0];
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
  if (!pool || isMarked(now, DEAD)) return now;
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

/** It lasts through the sorcerer's next turn. Wounds add up, and where they pass the cap it is the oldest that give way. */
function* shock(sorcerer: Sorcerer, damage: number): Procedure<Sorcerer> {
  const { clock, effects } = sorcerer.play;
  const fourth = editionOf(sorcerer) === '4e';
  const points = Math.floor(damage / (fourth ? Math.max(1, Math.floor(fullHitPoints(sorcerer) / 10)) : 1));
  if (!points) return sorcerer;
  const cap = fourth ? 4 : 999;
  const lastingTo = (end: number): number =>
    -(effects.find(({ tag, until }) => tag === SHOCK && until === end)?.changes?.[0]?.by ?? 0);
  const fresh = Math.min(cap, lastingTo(clock + 2) + points);
  const older = Math.min(cap - fresh, lastingTo(clock + 1));
  yield highlight(`shock ${numberText(-fresh - older)}`);
  yield say(
    `Shock${fourth ? '' : '†'}: ${numberText(-fresh - older)} to DX, IQ and their skills, through your next turn.`,
    'bad',
  );
  const shocked = (now: Sorcerer, by: number, until: number): Sorcerer => {
    const changes = ['DX', 'IQ'].map((what) => ({ what, by: -by }));
    return by
      ? startEffect(now, {
          kind: 'affliction',
          name: 'Shock',
          detail: '',
          tag: SHOCK,
          changes,
          until,
          lasts: 'through your next turn',
        })[0]
      : now;
  };
  return shocked(shocked(withoutShock(sorcerer), older, clock + 1), fresh, clock + 2);
}

export function* takeWound(_key: string, sorcerer: Sorcerer, damage: number): Procedure<Sorcerer> {
  const now = yield* loseHitPoints(sorcerer, damage);
  return isMarked(now, DEAD) ? now : yield* shock(now, damage);
}

export const keepsSpell = (key: string, sorcerer: Sorcerer): Procedure<boolean> =>
  passes(key, 'Hold the spell', plus(resistance(sorcerer, 'Will'), term('distracted', -3)));

/** At 0 hit points or fewer, each turn of doing anything takes an HT roll. */
export function* afterRounds(sorcerer: Sorcerer, rounds: number, resting: boolean): Procedure<Sorcerer> {
  const pool = hitPoints(sorcerer);
  if (!pool || resting || left(sorcerer, pool) > 0 || isMarked(sorcerer, DEAD, UNCONSCIOUS)) return sorcerer;
  const multiples = editionOf(sorcerer) === '4e' ? Math.floor(-left(sorcerer, pool) / pool.most) : 0;
  const target = plus(resistance(sorcerer, 'HT'), term('wounds', -multiples));
  function* staysUp(): Procedure<boolean> {
    for (const turn of span(1, rounds))
      if (!(yield* passes(`conscious${turn}`, 'Stay conscious', target))) return false;
    return true;
  }
  const outcome = yield* orInstead([{ id: 'idle', label: 'I do nothing' }], staysUp());
  if (outcome.picked !== undefined) return sorcerer;
  yield outcome.result ? say('You stay on your feet.', 'good') : say('You fall unconscious.', 'bad');
  const marks = { tag: UNCONSCIOUS, stopsCasting: true, stopsWork: true };
  const effect = {
    kind: 'affliction',
    name: 'Unconscious',
    detail: '',
    until: null,
    lasts: 'until you come round',
    ...marks,
  } as const;
  if (outcome.result) return sorcerer;
  let now = sorcerer;
  for (const cast of slowCasts(sorcerer)) now = yield* loseCast(now, cast);
  return startEffect(now, effect)[0];
}
