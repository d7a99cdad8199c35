import * as v from 'valibot';
import { highlight, type Procedure, say } from '../../engine/action.ts';
import { d, diceName } from '../../engine/dice.ts';
import { equal } from '../../engine/equal.ts';
import type { Sum } from '../../engine/sum.ts';
import { followUp } from '../../sorcerer/casting/follow-ups.ts';
import { rolledDice } from '../../sorcerer/casting/spell-dice.ts';
import { BURNING, startEffect } from '../../sorcerer/effects/effects.ts';
import type { Occasion, Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { rollOnFigure } from '../../sorcerer/people/meeting.ts';
import { isMe, subject } from '../../sorcerer/people/people.ts';
import { hitLocation } from './hit-location.ts';
import { ownRoll } from './rolls.ts';
import { passes, times } from './success.ts';

export const FIRE_DAMAGE = d(1, 6);

/** A luck roll and, if that fails, a fire that burns each round until it is put out. */
export function* mayCatchFire(
  key: string,
  sorcerer: Sorcerer,
  { on, of }: Pick<Occasion, 'on' | 'of'>,
): Procedure<Sorcerer> {
  const luck = (chance: Sum): Procedure<boolean> => passes(`${key}:luck`, 'Luck', chance);
  const [now, lucky] = isMe(on)
    ? [sorcerer, yield* luck(ownRoll(sorcerer, 'POW', 5))]
    : yield* rollOnFigure(`${key}:pow`, sorcerer, [on, 'POW'], ['no fire', 'it catches'], (pow) =>
        luck(times('POW', pow, 5)),
      );
  if (lucky) {
    yield say('Lucky: nothing catches fire.');
    return now;
  }
  const where = yield* hitLocation(`${key}:where`, 'Where it catches');
  const mine = isMe(on);
  yield highlight('on fire');
  yield say(
    `${mine ? 'Your' : `${subject(on)}’s`} ${where.name} catches fire: ${diceName(FIRE_DAMAGE)} damage there each round, until a whole round is spent putting it out.`,
    mine ? 'bad' : 'good',
  );
  const detail = `${where.name}, ${diceName(FIRE_DAMAGE)} each round`;
  const damage = { armour: false, fire: true, where: where.id };
  const eachRound = rolledDice({ label: 'Burning', dice: FIRE_DAMAGE, text: `# damage to the ${where.name}.`, damage });
  const alight = now.play.effects.some(
    (each) => each.tag === BURNING && on?.id && each.on === on.id && equal(each.eachRound, eachRound),
  );
  // Outside a fight, nobody wants to be asked about a stranger each time that the clock moves.
  if (alight || !(on?.id || now.play.fight)) return now;

  const name = mine ? 'On fire' : on?.id ? 'Burning' : 'The target is burning';
  return startEffect(now, {
    name,
    detail,
    of,
    eachRound,
    kind: 'affliction',
    tag: BURNING,
    on: on?.id || undefined,
    until: null,
    lasts: 'until put out',
    rolls: [eachRound],
  })[0];
}

export const catchFire = followUp({
  of: 'd100',
  action: 'catchFire',
  input: v.null(),
  label: () => 'Catching fire',
  aimed: () => true,
  *roll(key, sorcerer, _, occasion) {
    return { sorcerer: yield* mayCatchFire(key, sorcerer, occasion) };
  },
});
