import type { Offer, Procedure } from '../engine/action.ts';
import { askAmount, askNote, offer, roll, say } from '../engine/action.ts';
import type { Dice } from '../engine/dice.ts';
import { d, diceName } from '../engine/dice.ts';
import type { Contest } from '../games/d100/rolls.ts';
import {
  BURNING,
  catchesFire,
  fullOrHalf,
  hitLocation,
  keepSanity,
  overcomes,
  POW_CHECK,
} from '../games/d100/rolls.ts';
import type { Strike } from '../games/d100/strike.ts';
import { strike, strikeName } from '../games/d100/strike.ts';
import { times } from '../games/d100/success.ts';
import { remove } from './effects.ts';
import type { Sorcerer } from './sorcerer.ts';
import { tick } from './sorcerer.ts';
import { wound } from './wounds.ts';

/** A roll that comes after a spell has worked. Plain data, so that a running effect can keep it for later rounds. */
export type FollowUp =
  | ({ kind: 'resist' } & Contest)
  | ({ kind: 'strike' } & Strike)
  /** `rising` dice are rolled once for each round that the effect has run. */
  | { kind: 'dice'; label: string; dice: Dice; text: string; rising?: boolean; woundsCaster?: boolean }
  | { kind: 'location' }
  | { kind: 'catch-fire' }
  | { kind: 'against-armour'; damage: number }
  | { kind: 'gm-table'; name: string }
  | { kind: 'pick-friend' }
  | { kind: 'keep-sanity' };

/** What a spell that went off leaves to be rolled, and the running effect that it began. */
export interface Aftermath {
  name: string;
  followUps: FollowUp[];
  effect?: number;
}

const diceIn = (round: number, { dice, rising }: { dice: Dice; rising?: boolean }): Dice =>
  rising ? d(dice.count * round, dice.sides) : dice;

export function offerOf(id: string, next: FollowUp, round = 1): Offer {
  const named = (label: string, rolls = false): Offer => ({ id, label, rolls });
  switch (next.kind) {
    case 'resist':
      return named(`Overcome ${next.against}`);
    case 'strike':
      return named(`Damage ${strikeName(next)}`);
    case 'dice':
      return named(`${next.label} ${diceName(diceIn(round, next))}`, true);
    case 'location':
      return named('Hit location', true);
    case 'catch-fire':
      return named('Catching fire');
    case 'against-armour':
      return named('Flames against armour');
    case 'gm-table':
      return named(`Note the ${next.name}`);
    case 'pick-friend':
      return named('Pick the friend by dice');
    case 'keep-sanity':
      return named('Keep your sanity', true);
  }
}

export function* followUp<S extends Sorcerer>(
  key: string,
  sorcerer: S,
  next: FollowUp,
  round = 1,
): Procedure<{ sorcerer: S; resisted?: boolean }> {
  switch (next.kind) {
    case 'resist': {
      const won = yield* overcomes(key, sorcerer, next);
      if (!won) yield say('The spell does nothing.', 'bad');
      const earned = won && next.powCheck && !sorcerer.play.ticks.includes(POW_CHECK);
      if (earned) yield say('You earn a POW check, to roll when the adventure ends.', 'best');
      return { sorcerer: earned ? tick(sorcerer, POW_CHECK) : sorcerer, resisted: !won };
    }
    case 'strike':
      yield* strike(key, sorcerer, next);
      break;
    case 'keep-sanity':
      return { sorcerer: yield* keepSanity(key, sorcerer) };
    case 'dice': {
      const rolled = yield* roll(key, next.label, diceIn(round, next));
      if (next.woundsCaster) return { sorcerer: yield* wound(sorcerer, rolled) };
      yield say(next.text.replace('#', `${rolled}`), 'good');
      break;
    }
    case 'location':
      yield say(`It strikes the ${yield* hitLocation(key)}.`, 'good');
      break;
    case 'catch-fire': {
      const where = yield* catchesFire(
        key,
        times('POW', yield* askAmount(`${key}:pow`, 'The target’s POW', 0, 999), 5),
      );
      if (where) yield say(`The target’s ${where} catches fire: ${BURNING}.`, 'good');
      break;
    }
    case 'against-armour': {
      const armour = yield* askAmount(`${key}:armour`, 'The victim’s best armour', 0, 999);
      yield say(`The victim takes ${yield* fullOrHalf(key, 'Flames', next.damage, 'armour', armour)} damage.`, 'good');
      break;
    }
    case 'gm-table':
      yield say(`${next.name}: ${(yield* askNote(key, next.name, 'What the GM rolled')) || 'not noted'}`);
      break;
    case 'pick-friend': {
      const friends = yield* askAmount(`${key}:friends`, 'Friends nearby', 2, 99);
      yield say(`It is friend number ${yield* roll(key, 'Which friend', d(1, friends))}, counting from your left.`);
    }
  }
  return { sorcerer };
}

/**
 * Offers each follow-up until all are taken. A target who resists ends the rest of that spell's, and its effect.
 * `first` is one already picked, from a result that something else has since followed.
 */
export function* offerFollowUps<S extends Sorcerer>(sorcerer: S, spells: Aftermath[], first?: string): Procedure<S> {
  let now = sorcerer;
  let open = spells.flatMap((spell, n) =>
    spell.followUps.map((next, m) => ({ id: `${n}.${m}.${next.kind}`, spell, next })),
  );
  for (let turn = 0; open.length; turn++) {
    const rest = spells.map((spell) => ({
      ...spell,
      followUps: open.filter((each) => each.spell === spell).map(({ next }) => next),
    }));
    const offers = open.map(({ id, spell, next }) => {
      const { label, rolls } = offerOf(id, next);
      const n = spells.indexOf(spell);
      const given = { spells: rest, first: `${n}.${rest[n]?.followUps.indexOf(next)}.${next.kind}` };
      const later = { of: 'common', action: 'rollLater', given };
      return { id, rolls, later, label: spells.length > 1 ? `${spell.name}: ${label}` : label };
    });
    const id = first && !turn ? first : yield* offer(`offer-${turn}`, now, offers);
    const taken = open.find((candidate) => candidate.id === id);
    if (!taken) break;
    const { name, effect } = taken.spell;
    if (spells.length > 1) yield say(`For ${name}:`);
    const { sorcerer: next, resisted } = yield* followUp(`after-${id}`, now, taken.next);
    const running = next.play.effects.find((each) => each.id === effect && each.name.startsWith(name));
    now = resisted && running ? remove(next, running.id) : next;
    open = open.filter((other) => (resisted ? other.spell !== taken.spell : other !== taken));
  }
  return now;
}
