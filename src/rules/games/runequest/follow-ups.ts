import { begin, remove } from '../../effects.ts';
import { applyHarm, askAmount, askNote, type Offer, offer, type Procedure, roll, say } from '../../kit/action.ts';
import { type Dice, d, diceName } from '../../kit/dice.ts';
import { sum, term } from '../../kit/sum.ts';
import { rowAt } from '../../kit/table.ts';
import { WEEK } from '../../kit/time.ts';
import { counted } from '../../kit/words.ts';
import type { Sorcerer } from '../../sorcerer.ts';
import { bodyOf } from './body.ts';
import { changeStat, wound } from './pools.ts';
import { luck, passes, resistance } from './success.ts';

/** A roll that comes after a spell has worked. Plain data, so that a running effect can keep it for later rounds. */
export type FollowUp =
  | { kind: 'resist'; magicPoints: number; against: 'POW' | 'MP' }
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

const LOCATIONS = [
  { from: 1, to: 3, name: 'right leg' },
  { from: 4, to: 6, name: 'left leg' },
  { from: 7, to: 10, name: 'abdomen' },
  { from: 11, to: 15, name: 'chest' },
  { from: 16, to: 17, name: 'right arm' },
  { from: 18, to: 19, name: 'left arm' },
  { from: 20, to: 20, name: 'head' },
];

export function* hitLocation(key: string, label = 'Hit location'): Procedure<string> {
  return rowAt(LOCATIONS, Math.max(1, Math.min(20, yield* roll(key, label, d(1, 20))))).name;
}

/** Where the flames take hold, if luck fails. */
export function* catchesFire(key: string, pow: number): Procedure<string | undefined> {
  if (!(yield* passes(`${key}:luck`, 'Luck', luck(pow)))) return yield* hitLocation(`${key}:where`, 'Where it catches');
  yield say('Lucky: nothing catches fire.');
}

export const BURNING = '1d6 damage there each round, until a whole round is spent putting it out';

/** Poison and a salamander's flames do their full damage if they overcome what opposes them, or else half. */
export function* fullOrHalf(
  key: string,
  what: string,
  damage: number,
  passive: string,
  against: number,
): Procedure<number> {
  const full = yield* passes(
    key,
    `${what} against ${passive}`,
    resistance(what.toLowerCase(), damage, passive, against),
  );
  return full ? damage : Math.ceil(damage / 2);
}

export function* overcomes(key: string, magicPoints: number, against: 'POW' | 'MP'): Procedure<boolean> {
  const theirs = yield* askAmount(`${key}:theirs`, `The target’s ${against}`, 0, 999);
  const won = yield* passes(key, 'Resistance', resistance('your MP', magicPoints, against, theirs));
  yield won ? say('You overcome the target.', 'good') : say('The target resists, and the spell does nothing.', 'bad');
  return won;
}

function* keepSanity<S extends Sorcerer>(key: string, sorcerer: S): Procedure<S> {
  const { INT } = bodyOf(sorcerer).stats;
  yield say('You were in more than one meld at once.');
  if (yield* passes(key, 'Keep your sanity', sum(term(`INT ${INT} × 3 =`, INT * 3)))) {
    yield say('Your mind holds.', 'good');
    return sorcerer;
  }
  const weeks = yield* roll(`${key}:weeks`, 'Weeks insane', d(1, 10));
  const lost = yield* roll(`${key}:int`, 'INT lost', d(1, 3));
  const lasts = counted(weeks, 'week');
  yield say(`You are insane for ${lasts}.`, 'bad');
  const until = sorcerer.play.clock + weeks * WEEK;
  const [insane] = begin(sorcerer, { kind: 'affliction', name: 'Insane', detail: '', until, lasts });
  return yield* applyHarm(key, sorcerer, yield* changeStat(insane, 'INT', -lost));
}

const diceIn = (round: number, { dice, rising }: { dice: Dice; rising?: boolean }): Dice =>
  rising ? d(dice.count * round, dice.sides) : dice;

export function offerOf(id: string, next: FollowUp, round = 1): Offer {
  const named = (label: string, rolls = false): Offer => ({ id, label, rolls });
  switch (next.kind) {
    case 'resist':
      return named(`Overcome ${next.against}`);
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
    case 'resist':
      return { sorcerer, resisted: !(yield* overcomes(key, next.magicPoints, next.against)) };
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
      const where = yield* catchesFire(key, yield* askAmount(`${key}:pow`, 'The target’s POW', 0, 999));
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

/** Offers each follow-up until all are taken. A target who resists ends the rest of that spell's, and its effect. */
export function* offerFollowUps<S extends Sorcerer>(sorcerer: S, spells: Aftermath[]): Procedure<S> {
  let now = sorcerer;
  let open = spells.flatMap((spell, n) =>
    spell.followUps.map((next, m) => ({ id: `${n}.${m}.${next.kind}`, spell, next })),
  );
  for (let turn = 0; open.length; turn++) {
    const offers = open.map(({ id, spell, next }) => {
      const plain = offerOf(id, next);
      return spells.length > 1 ? { ...plain, label: `${spell.name}: ${plain.label}` } : plain;
    });
    const id = yield* offer(`offer-${turn}`, now, offers);
    const taken = open.find((candidate) => candidate.id === id);
    if (!taken) break;
    const { sorcerer: next, resisted } = yield* followUp(`after-${id}`, now, taken.next);
    now = resisted && taken.spell.effect ? remove(next, taken.spell.effect) : next;
    open = open.filter((other) => (resisted ? other.spell !== taken.spell : other !== taken));
  }
  return now;
}
