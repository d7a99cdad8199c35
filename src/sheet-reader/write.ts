import { loaded } from '../engine/on-demand.ts';
import { practises } from '../sorcerer/model/in-force.ts';
import type { Sorcerer } from '../sorcerer/model/sorcerer.ts';
import type { ReadableTradition } from './facts.ts';
import { linesOf } from './lines.ts';
import { dialectsOf } from './reading.ts';
import { takeName, takeRules } from './top.ts';

/** A name that could be taken for anything else is labelled. */
function nameLine(name: string, rules: string, all: readonly ReadableTradition[]): string {
  const lines = linesOf(`${name}\n${rules}`);
  takeRules(lines, all);
  return takeName(lines) === name ? name : `Name: ${name}`;
}

/** The text reads back to the same sorcerer. Each further tradition has its own "Rules" line. */
export function writeSheet(sorcerer: Sorcerer, all: readonly ReadableTradition[]): string {
  const { name, body, notes } = sorcerer.sheet;
  const practised = all.filter(({ id }) => practises(sorcerer, id));
  // A sorcerer with no tradition is written under any of their game's.
  const traditions = practised.length ? practised : all.filter(({ game }) => game.id === body.game).slice(0, 1);
  const blocks = traditions.flatMap((tradition, n) => [
    `Rules: ${tradition.name.replace('’', "'")}`,
    // The game's own lines stand once, under the first.
    ...dialectsOf(tradition)
      .slice(n ? 1 : 0)
      .flatMap((dialect) => dialect.write(sorcerer)),
    ...((!n && loaded(tradition.game.sheetText).writeLast?.(sorcerer)) || []),
  ]);
  const noted = notes ? notes.split('\n').map((line) => `Note: ${line}`.trimEnd()) : [];
  return `${[nameLine(name, blocks[0] ?? '', all), ...blocks, ...noted].join('\n')}\n`;
}
