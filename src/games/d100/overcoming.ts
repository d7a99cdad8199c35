import { choose, highlight, type Procedure, say } from '../../engine/action.ts';
import { followUp } from '../../sorcerer/casting/follow-ups.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import type { Person } from '../../sorcerer/model/state.ts';
import { rollOnFigure } from '../../sorcerer/people/meeting.ts';
import { subject } from '../../sorcerer/people/people.ts';
import { hasName } from '../../sorcerer/people/target.ts';
import { isTicked, tick } from '../../sorcerer/sheet/ticks.ts';
import { Contest, chanceAgainst } from './in-all.ts';
import { passes } from './success.ts';
export const POW_CHECK = 'POW';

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
  if (!won) yield highlight(hasName(on) ? `${on.name} resists` : 'resisted');
  return [now, won];
}

/** What follows depends on this roll. With no target known, the player is asked whether there is anything to overcome. */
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

export const resist = followUp({
  of: 'd100',
  action: 'resist',
  input: Contest,
  decides: true,
  label: ({ against }) => `Overcome ${against}`,
  aimed: () => true,
  *roll(key, caster, contest, { on }) {
    const [sorcerer, won] = yield* overcomes(key, caster, contest, on);
    if (!won) yield say('The spell does nothing.', 'bad');
    const earned = won && contest.powCheck && !isTicked(sorcerer, POW_CHECK);
    if (earned) yield say('You earn a POW check, to roll when the adventure ends.', 'best');
    return { sorcerer: earned ? tick(sorcerer, POW_CHECK) : sorcerer, foiled: won ? undefined : 'resisted' };
  },
});
