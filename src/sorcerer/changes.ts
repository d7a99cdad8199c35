import { figure } from '../engine/words.ts';
import type { Figure } from './descriptions.ts';
import { figuresOf, poolsOf } from './in-force.ts';
import { left } from './pools.ts';
import type { Sorcerer } from './sorcerer.ts';

const shown = (value: Figure[1] | undefined): string => (typeof value === 'number' ? figure(value) : (value ?? 'none'));

/** Every figure that differs between two states of a sorcerer: "Magic points 16 → 4". */
export function changesBetween(before: Sorcerer, after: Sorcerer): string[] {
  const shownOn = (sorcerer: Sorcerer): Map<string, Figure[1]> => {
    const onSheet = (): Figure[] => [['Name', sorcerer.sheet.name], ...figuresOf(sorcerer)];
    // Skills that are set aside, or come back, have not changed.
    return new Map([
      ...poolsOf(sorcerer).map((pool): Figure => [pool.name, left(sorcerer, pool)]),
      ...(before.sheet === after.sheet || before.sheet.traditions !== after.sheet.traditions ? [] : onSheet()),
    ]);
  };
  const [was, is] = [shownOn(before), shownOn(after)];
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((name) => was.get(name) !== is.get(name))
    .map((name) => `${name} ${shown(was.get(name))} → ${shown(is.get(name))}`);
}
