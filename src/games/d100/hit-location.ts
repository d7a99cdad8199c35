import * as v from 'valibot';
import { highlight, type Option, type Procedure, roll, say } from '../../engine/action.ts';
import { d } from '../../engine/dice.ts';
import { capital } from '../../engine/words.ts';
import { ALL_OVER } from '../../sorcerer/body/wounds.ts';
import { followUp } from '../../sorcerer/casting/follow-ups.ts';
import type { Named } from '../../sorcerer/model/state.ts';
import { LOCATIONS } from './hit-points.ts';

export const UP_THE_BODY = ['right-leg', 'left-leg', 'abdomen', 'chest', 'right-arm', 'left-arm', 'head'];

/** The highest d20 for each of those. Spells strike as missiles do. */
export const TABLES = { melee: [4, 8, 11, 12, 15, 18, 20], missile: [3, 6, 10, 15, 17, 19, 20] };

export const LOCATION_DIE = d(1, 20);

export function* hitLocation(
  key: string,
  label = 'Hit location',
  table: keyof typeof TABLES = 'missile',
): Procedure<Named> {
  const rolled = Math.min(LOCATION_DIE.sides, yield* roll(key, label, LOCATION_DIE));
  const id = UP_THE_BODY[TABLES[table].findIndex((highest) => rolled <= highest)];
  return LOCATIONS.find((each) => each.id === id) as Named;
}

export const AIMS: Option[] = [
  { id: 'melee', label: 'Roll: melee' },
  { id: 'missile', label: 'Roll: missile' },
  ...LOCATIONS.map(({ id, name }) => ({ id, label: capital(name) })),
  { id: ALL_OVER, label: 'All over' },
  { id: 'none', label: 'Total only' },
];

export function* placesOf(key: string, aim: string): Procedure<Named[]> {
  if (aim === 'melee' || aim === 'missile') return [yield* hitLocation(key, 'Hit location', aim)];
  return LOCATIONS.filter(({ id }) => aim === ALL_OVER || id === aim);
}

export const location = followUp({
  of: 'd100',
  action: 'location',
  input: v.null(),
  rolls: true,
  label: () => 'Hit location',
  *roll(key, sorcerer) {
    const { name } = yield* hitLocation(key);
    yield highlight(name);
    yield say(`It strikes the ${name}.`, 'good');
    return { sorcerer };
  },
});
