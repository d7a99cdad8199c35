import { type Intent, say } from '../../../engine/action.ts';
import { offerOf, runFollowUp } from '../../casting/follow-ups.ts';
import type { Sorcerer } from '../../model/sorcerer.ts';
import { ME } from '../../people/people.ts';
import { castOf, goneOff } from '../../time/rounds.ts';
import { remove, startEffect, titleOfEffect } from '../effects.ts';
import { effectRule } from '../rule.ts';

export const putOff = effectRule<Intent>({
  kind: 'put-off',
  schema: (FollowUp) => FollowUp,
  complete: true,
  stopsClock: () => true,
  *expires(roll, sorcerer, effect) {
    yield say(`${titleOfEffect(sorcerer, effect)} goes off.`);
    const now = goneOff(remove(sorcerer, effect.id), castOf(sorcerer, effect));
    return (yield* runFollowUp(`end-${effect.id}`, now, roll, { round: 1, on: ME })).sorcerer;
  },
});

/** The sorcerer with the roll put off, or nothing if the spell goes off in this round. */
export function waitingFor(sorcerer: Sorcerer, spell: number | undefined, roll: Intent): Sorcerer | undefined {
  const cast = castOf(sorcerer, { spell });
  const { name, namedAfter } = cast?.spells.find(({ id }) => id === spell) ?? {};
  if (!cast || !name || cast.at <= sorcerer.play.clock) return;
  const detail = offerOf(sorcerer, '', roll).label;
  return startEffect(sorcerer, {
    kind: 'spell',
    name,
    namedAfter,
    detail,
    spell,
    on: ME.id,
    lasts: 0,
    rules: [putOff(roll)],
  })[0];
}
