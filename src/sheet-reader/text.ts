import { unique } from '../engine/lists.ts';
import { allLoaded, loaded } from '../engine/on-demand.ts';
import { Unreadable } from '../engine/schema.ts';
import { plain } from '../engine/words.ts';
import { practises } from '../sorcerer/in-force.ts';
import type { Sorcerer } from '../sorcerer/sorcerer.ts';
import type { Dialect, Fact, ParsedSheet, ReadableTradition } from './facts.ts';
import type { Item } from './items.ts';
import { itemsIn } from './items.ts';
import { gearLines, readPage } from './page.ts';

const MOST_CHARACTERS = 200_000;

export const dialectsOf = ({ game, sheetText }: ReadableTradition): Dialect[] => allLoaded([game.sheetText, sheetText]);

/** A known name may be wrapped over lines, or have something else before it: the longest that is known wins. */
export function factsIn(
  item: Item,
  dialects: Dialect[],
  unknownToo = true,
): { facts: Fact[]; before: string[] } | undefined {
  const pieces = item.pieces.slice(-4);
  for (const n of pieces.keys()) {
    const name = plain(pieces.slice(n).join(''));
    // Under "Spells", words on the line above are the start of the same name.
    if (n > 0 && item.section === 'spells' && unknownToo) break;
    const facts = dialects.map((dialect) => dialect.known(name, item)).find(Boolean);
    if (facts) return { facts, before: item.pieces.slice(0, n - pieces.length) };
  }
  if (!unknownToo || !item.numerals.length) return;
  const name = (item.section ? pieces : pieces.slice(-1)).join(' ');
  const facts = dialects.map((dialect) => dialect.unknown(name, item)).find(Boolean);
  return facts && { facts, before: [] };
}

/** The tradition that knows the most names on the sheet. */
export function guess(items: Item[], text: string, among: readonly ReadableTradition[]): ReadableTradition {
  allLoaded(among.flatMap(({ game, sheetText }) => [game.sheetText, sheetText]));
  const score = (tradition: ReadableTradition): number => {
    const [own, dialects] = [loaded(tradition.sheetText), dialectsOf(tradition)];
    const telling = items.filter((item) =>
      factsIn(item, dialects, false)?.facts.some(({ commonplace }) => !commonplace),
    );
    return telling.length + (own.traits?.(text).length ?? 0) + (own.winsTies ? 0.5 : 0);
  };
  const [best] = among.map((tradition) => ({ tradition, score: score(tradition) })).sort((a, b) => b.score - a.score);
  if (!best) throw new Unreadable('No tradition in this version of Runehand can use this sheet.');
  return best.tradition;
}

// "(H) IQ+1" and "/TL3" say how a GURPS skill is bought, and not what it is.
const BOUGHT_AS =
  /\((?:[a-z]{1,4}\/)?(?:E|A|H|VH)\) ?(?:(?:IQ|DX|HT|ST|Will|Per)\b(?:[+-]\d\b(?!\d))?)?|\/TL\d{0,2}\^?|(?<=[a-z)] )(?:IQ|DX)[+-]\d(?= ?\[| ?[ -]\d)/gi;

/** `rules` is the tradition that the player has picked, if they have. */
export function readSheet(text: string, all: readonly ReadableTradition[], rules?: string): ParsedSheet {
  if (text.length > MOST_CHARACTERS)
    throw new Unreadable('This is over 200,000 characters, far more than a character sheet.');
  const garbled = text.search(/[^\P{Cc}\s]|\ufffd/u);
  if (garbled >= 0)
    throw new Unreadable(
      `Line ${text.slice(0, garbled).split('\n').length} is not plain UTF-8 text. Save the file as UTF-8, or paste its text.`,
    );
  const page = readPage(text, all);
  const body = page.lines.join('\n').replace(BOUGHT_AS, '');
  const items = itemsIn(body);
  const [first] = page.rules;
  const picked = all.find(({ id }) => id === rules);
  const stated = picked ? [] : page.rules.filter(({ tradition }) => tradition.game === first?.tradition.game);
  const main = picked ?? first?.tradition ?? guess(items, body, all);
  const others = unique(stated.map(({ tradition }) => tradition)).filter((tradition) => tradition !== main);
  const traditions: ParsedSheet['traditions'] = [main, ...others];
  const parsed: ParsedSheet = { name: page.name, traditions, guessed: !first, facts: [], skipped: page.skipped };
  const gear = gearLines(page.lines);
  for (const item of items) {
    const tradition = stated.findLast(({ line }) => line < item.line)?.tradition ?? main;
    const found = gear.has(item.line)
      ? factsIn(item, [loaded(main.game.sheetText)], false)
      : factsIn(item, dialectsOf(tradition));
    parsed.facts.push(...(found?.facts ?? []));
    const rest = found ? found.before.join(' ') : body.slice(...(item.span ?? [0, 0])).replace(/\s+/g, ' ');
    const isTrait = traditions.flatMap(dialectsOf).some((dialect) => dialect.traits?.(rest).length);
    if (!rest || isTrait || plain(rest) === 'enc') continue;
    const last = parsed.skipped.at(-1);
    if (last?.line === item.line && last.text.length < 200) last.text += `, ${rest}`;
    else parsed.skipped.push({ line: item.line, text: rest });
  }
  if (!parsed.facts.length)
    throw new Unreadable(
      'No characteristic, rune or skill was found in this. A sheet needs lines such as “STR 11” and “Fire 75%”.',
    );
  parsed.facts.push(...[...new Set(traditions.flatMap(dialectsOf))].flatMap((dialect) => dialect.traits?.(body) ?? []));
  // A line that gave nothing is quoted as it was typed.
  const used = new Set(parsed.facts.map(({ line }) => line));
  for (const each of parsed.skipped)
    if (!used.has(each.line) && page.typed[each.line - 1]?.trim()) each.text = page.typed[each.line - 1]?.trim() ?? '';
  parsed.skipped.sort((a, b) => a.line - b.line);
  return parsed;
}

/** The sheet as text that reads back to the same skills and spells. Each further tradition has its own "Rules" line. */
export function writeSheet(sorcerer: Sorcerer, all: readonly ReadableTradition[]): string {
  const { name } = sorcerer.sheet;
  const practised = all.filter(({ id }) => practises(sorcerer, id));
  // One with no tradition is written under any of their game's.
  const blocks = (
    practised.length ? practised : all.filter(({ game }) => game.id === sorcerer.sheet.body.game).slice(0, 1)
  ).flatMap((tradition, n) => [
    `Rules: ${tradition.name.replace('’', "'")}`,
    // The game's own lines stand once, under the first.
    ...dialectsOf(tradition)
      .slice(n ? 1 : 0)
      .flatMap((dialect) => dialect.write(sorcerer)),
    ...((!n && loaded(tradition.game.sheetText).writeLast?.(sorcerer)) || []),
  ]);
  // A name that could be taken for anything else is labelled.
  const heading = readPage(`${name}\n${blocks[0]}`, all).name === name ? name : `Name: ${name}`;
  return `${[heading, ...blocks].join('\n')}\n`;
}
