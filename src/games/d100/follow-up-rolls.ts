import { highlight, say } from '../../engine/action.ts';
import type { FollowUpRolls } from '../../sorcerer/model/sorcerer.ts';
import { isTicked, tick } from '../../sorcerer/sheet/ticks.ts';
import { mayCatchFire } from './catching-fire.ts';
import type * as kinds from './follow-ups.ts';
import { hitLocation } from './hit-location.ts';
import { overcomes, POW_CHECK } from './overcoming.ts';
import { dealDamage } from './strike.ts';
export const followUps: FollowUpRolls<Pick<typeof kinds, 'resist' | 'location' | 'catchFire' | 'strike'>> = {
  *resist(key, caster, contest, { on }) {
    const [sorcerer, won] = yield* overcomes(key, caster, contest, on);
    if (!won) yield say('The spell does nothing.', 'bad');
    const earned = won && contest.powCheck && !isTicked(sorcerer, POW_CHECK);
    if (earned) yield say('You earn a POW check, to roll when the adventure ends.', 'best');
    return { sorcerer: earned ? tick(sorcerer, POW_CHECK) : sorcerer, resisted: !won };
  },

  *location(key, sorcerer) {
    const { name } = yield* hitLocation(key);
    yield highlight(name);
    yield say(`It strikes the ${name}.`, 'good');
    return { sorcerer };
  },

  *catchFire(key, sorcerer, _, occasion) {
    return { sorcerer: yield* mayCatchFire(key, sorcerer, occasion) };
  },

  *strike(key, sorcerer, given, { on }) {
    return { sorcerer: yield* dealDamage(key, sorcerer, given, on) };
  },
};
