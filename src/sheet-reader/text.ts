import { Unreadable } from '../engine/schema.ts';
import { d100 } from '../games/d100/sheet-text.ts';
import { gurps, runecraft, runeFocus } from '../games/gurps/sheet-text.ts';
import { BEGINNINGS } from '../sorcerer/practices.ts';
import type { Body, Sorcerer, TraditionId } from '../sorcerer/sorcerer.ts';
import { practised, TRADITION_IDS } from '../sorcerer/sorcerer.ts';
import { grimoire } from '../traditions/grimoire/sheet-text.ts';
import { lawAndChaos } from '../traditions/law-and-chaos/sheet-text.ts';
import { sentences } from '../traditions/sentences/sheet-text.ts';
import type { Dialect, Fact, ParsedSheet } from './facts.ts';
import type { Item } from './items.ts';
import { itemsIn, plain } from './items.ts';
import { gearLines, readPage } from './page.ts';

const MOST_CHARACTERS = 200_000;

const GAMES: Record<Body['game'], Dialect> = { d100, gurps };
const TRADITIONS: Record<TraditionId, Dialect> = {
  'law-and-chaos': lawAndChaos,
  sentences,
  grimoire,
  runecraft,
  'rune-focus': runeFocus,
};

export const dialectsOf = (id: TraditionId): Dialect[] => [GAMES[BEGINNINGS[id].game], TRADITIONS[id]];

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
export function guess(items: Item[], text: string, among: readonly TraditionId[] = TRADITION_IDS): TraditionId {
  const score = (id: TraditionId): number =>
    items.filter((item) => factsIn(item, dialectsOf(id), false)).length +
    (TRADITIONS[id].traits?.(text).length ?? 0) +
    // A craft alone makes nobody a Rune Master, and Rage's rules have no names of their own.
    (id === 'rune-focus'
      ? 0.5 + items.filter((item) => factsIn(item, [runecraft], false)?.facts[0]?.key.startsWith('craft')).length
      : 0);
  return among.map((id) => ({ id, score: score(id) })).sort((a, b) => b.score - a.score)[0]?.id ?? 'law-and-chaos';
}

// "(H) IQ+1" and "/TL3" say how a GURPS skill is bought, and not what it is.
const BOUGHT_AS =
  /\((?:[a-z]{1,4}\/)?(?:E|A|H|VH)\) ?(?:(?:IQ|DX|HT|ST|Will|Per)\b(?:[+-]\d\b(?!\d))?)?|\/TL\d{0,2}\^?|(?<=[a-z)] )(?:IQ|DX)[+-]\d(?= ?\[| ?[ -]\d)/gi;

export function readSheet(text: string, rules?: TraditionId): ParsedSheet {
  if (text.length > MOST_CHARACTERS)
    throw new Unreadable('This is over 200,000 characters, far more than a character sheet.');
  const garbled = text.search(/[^\P{Cc}\s]|\ufffd/u);
  if (garbled >= 0)
    throw new Unreadable(
      `Line ${text.slice(0, garbled).split('\n').length} is not plain UTF-8 text. Save the file as UTF-8, or paste its text.`,
    );
  const page = readPage(text);
  const body = page.lines.join('\n').replace(BOUGHT_AS, '');
  const items = itemsIn(body);
  const [first] = page.rules;
  const stated = page.rules.filter(({ id }) => first && BEGINNINGS[id].game === BEGINNINGS[first.id].game);
  const main = rules ?? first?.id ?? guess(items, body);
  const traditions = rules || !first ? [main] : [...new Set(stated.map(({ id }) => id))];

  const parsed: ParsedSheet = { name: page.name, traditions, guessed: !first, facts: [], skipped: page.skipped };
  const gear = gearLines(page.lines);
  for (const item of items) {
    const id = rules ?? stated.findLast(({ line }) => line < item.line)?.id ?? main;
    const found = gear.has(item.line)
      ? factsIn(item, [GAMES[BEGINNINGS[id].game]], false)
      : factsIn(item, dialectsOf(id));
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
export function writeSheet(sorcerer: Sorcerer): string {
  const { name, body } = sorcerer.sheet;
  const blocks = practised(sorcerer).flatMap((id, n) => [
    `Rules: ${BEGINNINGS[id].name.replace('’', "'")}`,
    ...(n ? [] : GAMES[body.game].write(sorcerer)),
    ...TRADITIONS[id].write(sorcerer),
  ]);
  // A name that could be taken for anything else is labelled.
  const heading = readPage(`${name}\n${blocks[0]}`).name === name ? name : `Name: ${name}`;
  return `${[heading, ...blocks].join('\n')}\n`;
}
