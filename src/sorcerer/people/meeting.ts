import { askAmount, choose, orGmsWord, type Procedure } from '../../engine/action.ts';
import { d } from '../../engine/dice.ts';
import { Refused } from '../../engine/refusal.ts';
import { sameName } from '../../engine/words.ts';
import { putItem } from '../model/named.ts';
import { type Sorcerer, withPlay } from '../model/sorcerer.ts';
import { MOST_PEOPLE, type Person } from '../model/state.ts';
import { asKnown, isMe, PEOPLE, subject } from './people.ts';
import { hasName, TOO_MANY_PEOPLE } from './target.ts';
export function withFigure(sorcerer: Sorcerer, person: Person | undefined, name: string, value: number): Sorcerer {
  const known = sorcerer.play.people.find(({ id }) => id === person?.id);
  return known ? putItem(sorcerer, PEOPLE, { ...known, figures: { ...known.figures, [name]: value } })[0] : sorcerer;
}

/** A figure is asked for only once. */
export function* figureOf(
  key: string,
  sorcerer: Sorcerer,
  person: Person | undefined,
  name: string,
  label = `${subject(person)}’s ${name}`,
): Procedure<[Sorcerer, number]> {
  const known = asKnown(sorcerer, person)?.figures[name];
  if (known !== undefined) return [sorcerer, known];
  const given = yield* askAmount(key, label, 0, 999);
  return [withFigure(sorcerer, person, name, given), given];
}

/**
 * A roll that hangs on one of someone's figures, unless the GM has made it. `ways` are its success and its failure, in
 * the GM's words. Gives the sorcerer, who may now know the figure, and whether it succeeded.
 */
export function* rollOnFigure(
  key: string,
  sorcerer: Sorcerer,
  [person, name]: [Person | undefined, figure: string],
  ways: [string, string],
  roll: (figure: number) => Procedure<boolean>,
): Procedure<[Sorcerer, boolean]> {
  let now = sorcerer;
  function* rolled(): Procedure<boolean> {
    const [knowing, value] = yield* figureOf(key, sorcerer, person, name);
    now = knowing;
    return yield* roll(value);
  }
  const passed = yield* orGmsWord(ways, rolled());
  return [now, passed];
}

/** Asks which of `people` it is. Nothing means someone who has no name here. */
export function* whichOf(key: string, label: string, people: Person[]): Procedure<Person | undefined> {
  const options = people.map(({ id, name }) => ({ id, label: isMe({ id }) ? 'Me' : name }));
  const id = yield* choose(key, label, [...options, { id: 'other', label: 'Someone else' }]);
  return people.find((person) => person.id === id);
}

/** Whoever a stray spell finds among those named on one side, by dice or as the GM says. `missed` is who it was meant for. */
export function* someoneNearby(
  key: string,
  sorcerer: Sorcerer,
  side: Person['side'],
  missed?: Person,
): Procedure<Person | undefined> {
  const near = sorcerer.play.people.filter((person) => person.side === side && person.id !== missed?.id);
  if (near.length < 2) return near[0];
  const { value } = yield {
    kind: 'roll',
    // Who was counted is in the key, so that a die is never read against other names.
    key: `${key}:${side}:${near.length}`,
    label: `Which ${side}`,
    dice: d(1, near.length),
    hint: near.map(({ name }, n) => `${n + 1} ${name}`).join(', '),
    modified: true,
    follows: true,
    instead: [{ id: 'other', label: 'Someone else' }],
  };
  return near[Number(value) - 1];
}

/** Remembers the target of a cast, with whatever the draft said of them. The Cast list stays on a foe. */
export function meet(sorcerer: Sorcerer, target?: Person): [Sorcerer, Person | undefined] {
  if (!hasName(target) || isMe(target)) return [sorcerer, target];
  // Another spell of the same cast may have met them first.
  const known = sorcerer.play.people.find(({ name }) => sameName(name, target.name));
  if (!known && sorcerer.play.people.length >= MOST_PEOPLE) throw new Refused(TOO_MANY_PEOPLE);
  const merged = known
    ? { ...known, species: target.species || known.species, figures: { ...known.figures, ...target.figures } }
    : target;
  const [now, person] = putItem(sorcerer, PEOPLE, merged);
  return [person.side === 'foe' ? withPlay(now, { target: person.id }) : now, person];
}
