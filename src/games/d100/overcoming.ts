import * as v from 'valibot';
import type { Procedure } from '../../engine/action.ts';
import { choose, highlight, say } from '../../engine/action.ts';
import type { Forecast } from '../../engine/forecast.ts';
import { Count, Flag, ShortText } from '../../engine/schema.ts';
import type { Sum } from '../../engine/sum.ts';
import { plus } from '../../engine/sum.ts';
import { percent } from '../../engine/words.ts';
import { isMe, rollOnFigure, subject } from '../../sorcerer/people.ts';
import { left } from '../../sorcerer/pools.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import type { Person } from '../../sorcerer/state.ts';
import { magicPoints, ownModifiers } from './pools.ts';
import { oddsAt, passes, resistance } from './success.ts';
export const POW_CHECK = 'POW';

export const Contest = v.strictObject({
  /** What the caster brings, by name and amount: "your MP", 16. */
  by: ShortText,
  strength: Count,
  against: v.picklist(['POW', 'MP']),
  /** Winning exercises the caster's POW. */
  powCheck: Flag,
});
export type Contest = v.InferOutput<typeof Contest>;

const chanceAgainst = (sorcerer: Sorcerer, { by, strength, against }: Contest, theirs: number): Sum =>
  plus(resistance(by, strength, against, theirs), ...ownModifiers(sorcerer));

/** The sorcerer, who now knows the target's figure, and whether they won. */
export function* overcomes(
  key: string,
  sorcerer: Sorcerer,
  contest: Contest,
  on?: Person,
): Procedure<[Sorcerer, boolean]> {
  const [now, won] = yield* rollOnFigure(
    `${key}:theirs`,
    sorcerer,
    [on, contest.against],
    ['it worked', 'it didn’t'],
    (theirs) => passes(key, 'Resistance', chanceAgainst(sorcerer, contest, theirs)),
  );
  yield won ? say(`You overcome ${on?.name ?? 'the target'}.`, 'good') : say(`${subject(on)} resists.`, 'bad');
  if (!won) yield highlight('resisted');
  return [now, won];
}

/** For when what follows depends on it. With no target known, the player is asked whether there is anything to overcome. */
export function* getsThrough(
  key: string,
  sorcerer: Sorcerer,
  contest: Contest,
  on?: Person,
): Procedure<[Sorcerer, boolean]> {
  const options = [
    { id: 'roll', label: `Overcome ${contest.against}` },
    { id: 'skip', label: 'No need to roll' },
  ];
  if (!on && (yield* choose(`${key}:resists`, 'Does the target resist?', options)) === 'skip') return [sorcerer, true];
  return yield* overcomes(`${key}:resist`, sorcerer, contest, on);
}

/** `works` is the odds of casting it. Nothing unless there is a target to overcome. */
export function inAll(
  sorcerer: Sorcerer,
  works: number,
  contest?: Contest,
  on?: Person,
): Pick<Forecast, 'inAll' | 'against'> {
  if (!contest || !on || isMe(on)) return {};
  const theirs = on.figures[contest.against];
  if (theirs === undefined) return { against: `their ${contest.against} is not known` };
  const wins = oddsAt(chanceAgainst(sorcerer, contest, theirs).total);
  return { inAll: percent(works * wins), against: `cast ${percent(works)}, overcome ${percent(wins)}` };
}

/** What the caster's own points, before paying, must overcome. */
export const byMagicPoints = (sorcerer: Sorcerer, against: Contest['against']): Contest => ({
  by: 'your MP',
  strength: left(sorcerer, magicPoints(sorcerer)),
  against,
});
