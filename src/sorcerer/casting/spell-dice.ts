import { askAmount, highlight, type Procedure, roll, say } from '../../engine/action.ts';
import { d } from '../../engine/dice.ts';
import { arithmetic, sum, term } from '../../engine/sum.ts';
import { heal, whereToHeal } from '../body/healing.ts';
import { ALL_OVER, hurt } from '../body/wounds.ts';
import { absorb, withWardRolled } from '../effects/wards.ts';
import type { FollowUpRolls, Occasion, Sorcerer } from '../model/sorcerer.ts';
import { whichOf } from '../people/meeting.ts';
import { isMe, ME, subject } from '../people/people.ts';
import { type DiceRoll, diceIn, healing, rolledDice } from './follow-ups.ts';
import { putOff } from './slow-casts.ts';
/** The dice, with their plus. */
export function* rollAmount(key: string, label: string, given: DiceRoll, round = 1, hint?: string): Procedure<number> {
  const { plus = 0, dice } = given;
  const hints = [plus && `we ${plus < 0 ? 'take off' : 'add'} ${Math.abs(plus)}`, hint].filter(Boolean).join(', ');
  return Math.max(0, (dice.count ? yield* roll(key, label, diceIn(round, given), hints || undefined) : 0) + plus);
}

function* harmAnother(key: string, sorcerer: Sorcerer, given: DiceRoll, { round, on }: Occasion): Procedure<Sorcerer> {
  const { armour: helps, fire, where } = given.damage ?? {};
  const spread = where === ALL_OVER ? ' to every location' : '';
  const armour = helps && round === 1 ? on?.figures.armour : 0;
  const rolled = yield* rollAmount(key, given.label, given, round, armour ? `less armour ${armour}` : undefined);
  const [warded, ward] = fire && on?.id ? yield* absorb(sorcerer, on, rolled - (armour ?? 0)) : [sorcerer, 0];
  const worked = sum(term('damage', rolled), term('armour', -(armour ?? 0)), term('ward', -ward));
  const damage = Math.max(0, worked.total);
  yield highlight(`${damage} damage${spread}`);
  yield say(
    on
      ? `${subject(on)} takes ${damage} damage${spread}${armour === undefined ? ', less any armour' : ''}${worked.terms.length > 1 ? ` (${arithmetic(worked)})` : ''}.`
      : given.text.replace('#', `${rolled}`),
    'good',
  );
  return warded;
}

const asRolled = (given: DiceRoll, plus: number): DiceRoll => ({ ...given, dice: d(0, 6), plus });

export const spellDice: FollowUpRolls<{ dice: typeof rolledDice; heal: typeof healing }> = {
  *dice(key, sorcerer, given, occasion) {
    const { round, on, effect, of } = occasion;
    const mine = given.woundsCaster || (given.damage && isMe(on));
    if (given.damage && !mine) return { sorcerer: yield* harmAnother(key, sorcerer, given, occasion) };
    const rolled = yield* rollAmount(key, given.label, given, round);
    const later = mine && putOff(sorcerer, of, rolledDice(asRolled(given, rolled)));
    if (later) {
      yield highlight(`${rolled} damage to come`);
      return { sorcerer: later };
    }
    const { armour, fire, where } = given.damage ?? {};
    if (mine)
      return {
        sorcerer: yield* hurt(key, sorcerer, {
          damage: rolled,
          where,
          fire,
          armour: armour && round === 1 ? undefined : 0,
        }),
      };
    yield highlight(`${given.label} ${rolled}`);
    yield say(given.text.replace('#', `${rolled}`), 'good');
    return { sorcerer: withWardRolled(sorcerer, effect, rolled) };
  },

  *heal(key, sorcerer, given, { on, of }) {
    const friends = sorcerer.play.people.filter(({ side }) => side === 'friend');
    const healed = on ?? (yield* whichOf(`${key}:who`, 'Who is healed?', [ME, ...friends]));
    const unsaid = !given.dice.count && !given.plus;
    const points = unsaid
      ? yield* askAmount(`${key}:points`, 'Points healed', 1, 999)
      : yield* rollAmount(key, given.label, given);
    const later = isMe(healed) && putOff(sorcerer, of, healing(asRolled(given, points)));
    if (later) {
      yield highlight(`heals ${points}`);
      return { sorcerer: later };
    }
    if (isMe(healed)) return { sorcerer: yield* heal(sorcerer, points, yield* whereToHeal(key, sorcerer)) };
    yield highlight(`heals ${points}`);
    yield say(`${healed ? subject(healed) : 'Someone else'} heals ${points}.`, 'good');
    return { sorcerer };
  },
};
