import { plain } from '../engine/words.ts';
import type { ReadableTradition } from './facts.ts';
import { introducesCompanion, isStat, NAME_LABEL, RULES_LABEL, STAT, sectionOf } from './headings.ts';
import { isBlank, type Line, withoutMarkup } from './lines.ts';

// The top of a sheet says whose it is, and for which rules.

export interface Stated {
  tradition: ReadableTradition;
  line: number;
}

const TITLE =
  /\b(sheet|campaign|runequest|gurps|legend|glorantha|character|adventurer|export(ed)?|session|version|sorcery|rune magic|rules)\b|\d{4}/i;

/** "Label: words" is taken out of a line. Whatever follows a wide gap is the next box on it, and stays. */
function takeLabelled(
  line: Line,
  label: RegExp,
  role: Line['role'],
  fits = (_: string): boolean => true,
): string | undefined {
  const boxes = withoutMarkup(line.text)
    .replace(/^([^:=]{1,30}[:=])\s+/, '$1 ')
    .split(/\s{3,}|\t/);
  const parts = boxes.map((box) => /^([^:=,-]{1,30}?)\s*[:=,-]\s*(.*)$/.exec(box));
  const at = parts.findIndex((part) => part && label.test(part[1] ?? '') && fits(part[2] ?? ''));
  if (at < 0) return;
  line.text = boxes.toSpliced(at, 1).join('\t');
  if (isBlank(line.text)) line.role = role;
  else line.said = line.text;
  return parts[at]?.[2];
}

export function takeRules(lines: Line[], all: readonly ReadableTradition[]): Stated[] {
  const named = (words: string): ReadableTradition[] =>
    all.filter(({ name }) => plain(words).includes(plain(name).replace(/^a/, '')));
  return lines.flatMap((line) => {
    const words = takeLabelled(line, RULES_LABEL, 'rules', (each) => named(each).length > 0);
    return named(words ?? '').map((tradition) => ({ tradition, line: line.n }));
  });
}

function beginsTheSheet({ text, role }: Line): boolean {
  if (role || isStat(text.trim()) || sectionOf(text.split(':')[0] ?? '') !== undefined) return true;
  return (STAT.test(text) && /\d/.test(text)) || /\d ?%|\p{L}-\d\d?\b(?!-)/u.test(text);
}

/** The name is the line over "Rules", or else the first of the last block of lines that is not a title. */
function likeliestName(lines: Line[], above: Line[]): Line | undefined {
  const begins = lines.find(beginsTheSheet);
  if (begins?.role === 'rules' && above.length) return above.at(-1);
  const untitled = above.filter(({ text }) => !TITLE.test(text));
  return untitled.findLast(({ n }) => !untitled.some((other) => other.n === n - 1));
}

export function takeName(lines: Line[]): string {
  const upTo = (ends: (line: Line) => boolean): Line[] => {
    const end = lines.findIndex(ends);
    return end < 0 ? lines : lines.slice(0, end);
  };
  const above = upTo(beginsTheSheet).filter(({ text }) => /\p{L}/u.test(text) && !/:\s*\S/.test(text));
  const entitle = ({ n }: Line): void => {
    for (const line of above.filter((each) => !each.role && each.n !== n && (each.n < n || TITLE.test(each.text))))
      Object.assign(line, { text: '', role: 'title' });
  };
  for (const line of upTo(({ n, text }) => n > 1 && introducesCompanion(text))) {
    const name = takeLabelled(line, NAME_LABEL, 'name');
    if (name === undefined) continue;
    entitle(line);
    return name.trim();
  }
  const line = likeliestName(lines, above);
  if (!line) return '';
  const [name = '', rest = ''] = withoutMarkup(line.text)
    .replace(/\s*[([]\d+ ?(points|pts)[)\]]$/i, '')
    .split(/, (?=aged? \d)/i);
  Object.assign(line, rest ? { text: rest.replace(/aged/i, 'age'), said: rest } : { text: '', role: 'name' });
  entitle(line);
  return name;
}
