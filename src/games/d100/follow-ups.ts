import * as v from 'valibot';
import { askAmount, say } from '../../engine/action.ts';
import { followUp } from '../../sorcerer/follow-ups.ts';
import { isTicked, tick } from '../../sorcerer/ticks.ts';
import { BURNING, Contest, catchesFire, hitLocation, overcomes, POW_CHECK } from './rolls.ts';
import { times } from './success.ts';

export const resist = followUp({
  of: 'd100',
  action: 'resist',
  input: Contest,
  label: ({ against }) => `Overcome ${against}`,
  *run(key, sorcerer, contest) {
    const won = yield* overcomes(key, sorcerer, contest);
    if (!won) yield say('The spell does nothing.', 'bad');
    const earned = won && contest.powCheck && !isTicked(sorcerer, POW_CHECK);
    if (earned) yield say('You earn a POW check, to roll when the adventure ends.', 'best');
    return { sorcerer: earned ? tick(sorcerer, POW_CHECK) : sorcerer, resisted: !won };
  },
});

export const location = followUp({
  of: 'd100',
  action: 'location',
  input: v.null(),
  rolls: true,
  label: () => 'Hit location',
  *run(key, sorcerer) {
    yield say(`It strikes the ${yield* hitLocation(key)}.`, 'good');
    return { sorcerer };
  },
});

export const catchFire = followUp({
  of: 'd100',
  action: 'catchFire',
  input: v.null(),
  label: () => 'Catching fire',
  *run(key, sorcerer) {
    const pow = yield* askAmount(`${key}:pow`, 'The target’s POW', 0, 999);
    const where = yield* catchesFire(key, times('POW', pow, 5));
    if (where) yield say(`The target’s ${where} catches fire: ${BURNING}.`, 'good');
    return { sorcerer };
  },
});
