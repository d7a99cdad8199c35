import * as v from 'valibot';
import { highlight, say } from '../../engine/action.ts';
import { followUp } from '../../sorcerer/follow-ups.ts';
import { isTicked, tick } from '../../sorcerer/ticks.ts';
import { mayCatchFire } from './catching-fire.ts';
import { hitLocation } from './hit-location.ts';
import { Contest, overcomes, POW_CHECK } from './overcoming.ts';

export const resist = followUp({
  of: 'd100',
  action: 'resist',
  input: Contest,
  label: ({ against }) => `Overcome ${against}`,
  aimed: () => true,
  *run(key, caster, contest, { on }) {
    const [sorcerer, won] = yield* overcomes(key, caster, contest, on);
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
    const { name } = yield* hitLocation(key);
    yield highlight(name);
    yield say(`It strikes the ${name}.`, 'good');
    return { sorcerer };
  },
});

export const catchFire = followUp({
  of: 'd100',
  action: 'catchFire',
  input: v.null(),
  label: () => 'Catching fire',
  aimed: () => true,
  *run(key, sorcerer, _, occasion) {
    return { sorcerer: yield* mayCatchFire(key, sorcerer, occasion) };
  },
});
