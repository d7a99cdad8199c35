import { plain, typedNumber } from '../engine/words.ts';
import type { ReadableTradition } from './facts.ts';
import { sectionOf } from './items.ts';

/** A typed sheet with its lines sorted out, before any name in it is looked for. Lines keep their places. */
export interface Page {
  lines: string[];
  typed: string[];
  name: string;
  /** Each "Rules" line. */
  rules: { tradition: ReadableTradition; line: number }[];
  skipped: { line: number; text: string }[];
}

const STAT = /^(STR|CON|SIZ|INT|POW|DEX|APP|CHA|ST|DX|IQ|HT|HP|FP|MP|ENC|Will|Per)$/i;
const ANY_STAT = /\b(STR|CON|SIZ|INT|POW|DEX|ST|DX|IQ|HT|strength|intelligence)\b/i;
const NAMED = /^(?:(?:adventurer|character|sorcerer)(?:'s)?(?: name)?|name)\s*[:=,]\s*(.*)$/i;
const RULES = /^(?:rules|tradition|system|magic system)\s*[:=,-]\s*(.*)$/i;
const COMPANION =
  /^(?:[\p{L}']+,? ){0,2}(?:\((?:[\p{L}']+ )?)?(familiar|bound spirit|allied spirit|fetch|companion|mount)s?\b/iu;
const TITLE =
  /\b(sheet|campaign|runequest|gurps|legend|glorantha|character|adventurer|export(ed)?|session|version|sorcery|rune magic|rules)\b|\d{4}/i;

const tidy = (text: string): string =>
  text
    .replace(/[\u00a0\u2007\u2009\u202f]/g, ' ')
    .replace(/[\u200b-\u200d\ufeff\u00ad]/g, '')
    .replace(/[０-９％]/g, typedNumber)
    .normalize('NFC');

const uniform = (line: string): string =>
  line
    .replace(/[‐-―−]/g, '-')
    .replace(/[‘’´`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\*\*/g, '')
    .replace(/(?<=[\d%)\]])\s{2,}\d{1,2}[.)]\s+(?=\p{L})/gu, '  •')
    .replace(/^\s*(?:[-*·•◦▪‣>#]+|\d{1,2}[.)])\s+(?=[^\d\s])/, '•')
    .replace(/[·◦▪‣]|\s\*\s/g, '•')
    .replace(/\.{2,}|…/g, ' ')
    .replace(/,? ?\b(?:level|lvl) ?(\d{1,2}),? (?=\d+ ?%)|,? (\d{1,2}) levels?,? (?:at )?(?=\d+ ?%)/gi, ' $1$2 ')
    // A spreadsheet puts a comma between a name and its number.
    .replace(/(?<=[\p{L})])[,;] ?(?=\d+%? ?(?:[,;]|$))/gu, ' ');

/** "Runes: 60% Law, 75% Fire" is turned around, when the whole line is written so. */
function nameFirst(line: string): string {
  const [, heading = '', rest = ''] = /^([^:]{1,20}:|•)?(.*)$/.exec(line) ?? [];
  const pairs = rest.split(/[,;]/).map((piece) => /^ *(\d+ ?%) (\p{L}[^\d:]*)$/u.exec(piece));
  const listed = heading ? heading === '•' || sectionOf(heading) !== undefined : pairs.length > 1;
  return listed && pairs.every(Boolean)
    ? `${heading} ${pairs.map((pair) => `${pair?.[2]} ${pair?.[1]}`).join(', ')}`
    : line;
}

const GEAR = /^\W*(equipment|gear|weapons|armou?r|possessions)\s*(:.*)?$/i;

/** The lines that list gear, where "Water 2 skins" is no rune. Under a heading, a line that starts with a skill is spared. */
export function gearLines(lines: string[]): Set<number> {
  const gear = new Set<number>();
  let under = false;
  for (const [n, line] of lines.entries()) {
    const [heading, , inline] = GEAR.exec(line) ?? [];
    if (heading) under = !inline?.slice(1).trim();
    else if (!line.trim() || sectionOf(line.split(':')[0] ?? '') !== undefined) under = false;
    const wrapped = gear.has(n) && lines[n - 1]?.trimEnd().endsWith(',');
    if (heading || wrapped || (under && !/\d ?%/.test(line))) gear.add(n + 1);
  }
  return gear;
}

const bare = (line: string): string => line.replace(/^[\s•]+/, '').trim();

const cells = (line: string): string[] => line.split(/[\s|,;•]+/).filter(Boolean);

/** A row of characteristics over a row of numbers is rewritten as pairs. */
function unstack(lines: string[]): void {
  for (const [n, line] of lines.entries()) {
    const names = cells(line);
    if (names.length < 3 || !names.every((name) => STAT.test(name))) continue;
    const below = [n + 1, n + 2, n + 3].find((at) => /\d/.test(lines[at] ?? ''));
    const values = cells(lines[below ?? -1] ?? '');
    if (below === undefined || values.length !== names.length || !values.every((value) => /^\d+$/.test(value)))
      continue;
    lines[n] = names.map((name, at) => `${name} ${values[at]},`).join(' ');
    lines[below] = '';
  }
}

export function readPage(text: string, traditions: readonly ReadableTradition[]): Page {
  const typed = tidy(text).split(/\r\n|[\r\n\u2028]/);
  const lines = typed.map((line) => nameFirst(uniform(line)));
  const page: Page = { lines, typed, name: '', rules: [], skipped: [] };
  const skip = (n: number): void => {
    if (lines[n]?.trim()) page.skipped.push({ line: n + 1, text: typed[n]?.trim() ?? '' });
    lines[n] = '';
  };
  const asTyped = (n: number): string =>
    (typed[n] ?? '')
      .replace(/\*\*/g, '')
      .replace(/^[\s#•*-]+/, '')
      .trim();
  unstack(lines);

  const seen = new Set<string>();
  const above: number[] = [];
  let [begun, companion, itsStats] = [false, false, false];
  for (const [n, whole] of lines.entries()) {
    const line = bare(whole);
    const section = sectionOf(line.split(':')[0] ?? '');
    itsStats = companion && line !== '' && (itsStats || ANY_STAT.test(line));
    // A companion's lines run on past its own block of figures, until a part of the sorcerer's sheet yet to come.
    companion =
      ((begun || page.name !== '' || above.length > 0) && COMPANION.test(line) && /[:(]|^(?:\S+ )?\S+$/.test(line)) ||
      (companion && (itsStats || !(section && section !== 'other' && !seen.has(section))));
    const rules = traditions.filter(({ name }) =>
      plain(RULES.exec(line)?.[1] ?? '').includes(plain(name).replace(/^a/, '')),
    );
    if (companion || /^strike ranks?\b.*\b(DEX|SIZ)\b/i.test(line)) skip(n);
    else if (NAMED.test(line) && !page.name) {
      // Whatever follows a wide gap is the next box on the line.
      const [name = '', ...rest] = asTyped(n)
        .replace(/^[^:=,]*[:=,]\s*/, '')
        .split(/\s{3,}|\t/);
      page.name = name;
      lines[n] = uniform(rest.join('  '));
    } else if (rules.length) {
      page.rules.push(...rules.map((tradition) => ({ tradition, line: n + 1 })));
      lines[n] = '';
      begun = true;
    } else if (section || (ANY_STAT.test(line) && /\d/.test(line))) {
      begun = true;
      if (section) seen.add(section);
    } else if (!begun && /\p{L}/u.test(line) && !/:\s*\S/.test(line)) above.push(n);
  }

  // The name is the line over "Rules", or else heads the last block of lines that is not a title.
  const untitled = above.filter((n) => !TITLE.test(lines[n] ?? ''));
  const overRules = above.findLast(
    (n) =>
      lines.slice(n + 1, (page.rules[0]?.line ?? 0) - 1).every((line) => !line.trim()) &&
      n + 1 < (page.rules[0]?.line ?? 0),
  );
  const named = page.name ? undefined : (overRules ?? untitled.findLast((n) => !untitled.includes(n - 1)));
  if (named !== undefined) {
    page.name = asTyped(named);
    lines[named] = '';
  }
  for (const n of above) if (!/\d\s*%/.test(lines[n] ?? '')) skip(n);
  return page;
}
