import type { Procedure } from '../engine/action.ts';
import { askAmount, choose, orGmsWord } from '../engine/action.ts';
import { d } from '../engine/dice.ts';
import { capital } from '../engine/words.ts';
import type { NamedList } from './named.ts';
import { putItem } from './named.ts';
import type { Sorcerer } from './sorcerer.ts';
import { withPlay } from './sorcerer.ts';
import type { Person } from './state.ts';
export const PEOPLE: NamedList<Person> = {
  of: ({ play }) => play.people,
  set: (sorcerer, people) => withPlay(sorcerer, { people }),
};

/** The sorcerer as the target of their own spell. */
export const ME: Person = { id: 'me', name: 'you', side: 'friend', species: '', figures: {} };

export const isMe = (person?: Pick<Person, 'id'>): boolean => person?.id === ME.id;

export const personWith = (sorcerer: Sorcerer, id?: string): Person | undefined =>
  id === ME.id ? ME : sorcerer.play.people.find((person) => person.id === id);

/** As they are known now or, if they have gone or have no name, as they were. */
export const asKnown = (sorcerer: Sorcerer, person?: Person): Person | undefined =>
  personWith(sorcerer, person?.id) ?? person;

/** A name to begin a sentence with. */
export const subject = (person?: Person): string => capital(person?.name ?? 'the target');

/** "Ward against Fire on Hrolf" */
export const onWhom = (name: string, person?: Person): string => (person?.id ? `${name} on ${person.name}` : name);

/** "POW 14 · armour 3" */
export function aboutPerson({ side, species, figures }: Person): string {
  const known = Object.entries(figures).map(([name, value]) => `${name} ${value}`);
  return [side === 'friend' && side, species, ...known].filter(Boolean).join(' · ') || side;
}

export function withFigure(sorcerer: Sorcerer, person: Person | undefined, name: string, value: number): Sorcerer {
  const known = sorcerer.play.people.find(({ id }) => id === person?.id);
  return known ? putItem(sorcerer, PEOPLE, { ...known, figures: { ...known.figures, [name]: value } })[0] : sorcerer;
}

/** One of someone's figures. It is asked for only once. */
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
    settled: true,
    follows: true,
    instead: [{ id: 'other', label: 'Someone else' }],
  };
  return near[Number(value) - 1];
}
