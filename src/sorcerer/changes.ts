import { figure } from '../engine/words.ts';
import type { Figure } from './game.ts';
import { gameOf, poolsOf } from './game.ts';
import { left } from './pools.ts';
import type { Sorcerer } from './sorcerer.ts';
import type { Tradition } from './tradition.ts';

const shown = (value: Figure[1] | undefined): string => (typeof value === 'number' ? figure(value) : (value ?? 'none'));

/** Every figure that differs between two states of a sorcerer: "Magic points 16 → 4". */
export function changesBetween(before: Sorcerer, after: Sorcerer, traditions: Tradition[]): string[] {
  const figuresOf = (sorcerer: Sorcerer): Map<string, Figure[1]> => {
    const game = gameOf(sorcerer.sheet.body);
    const onSheet = (): Figure[] => [
      ['Name', sorcerer.sheet.name],
      ...game.figures(sorcerer),
      ...traditions.flatMap((tradition) => tradition.figures(sorcerer)),
    ];
    return new Map([
      ...poolsOf(sorcerer).map((pool): Figure => [pool.name, left(sorcerer, pool)]),
      ...(before.sheet === after.sheet ? [] : onSheet()),
    ]);
  };
  const [was, is] = [figuresOf(before), figuresOf(after)];
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((name) => was.get(name) !== is.get(name))
    .map((name) => `${name} ${shown(was.get(name))} → ${shown(is.get(name))}`);
}
