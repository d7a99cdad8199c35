import { plain } from '../engine/words.ts';

/** A number as it was written: bare, in (parentheses), in [brackets], or after a dash or plus. */
export interface Numeral {
  value: number;
  wrap: '' | '(' | '[';
  sign: '' | '-' | '+';
  percent: boolean;
}

/** Some words and the numbers after them, wherever on the page they stand. */
export interface Item {
  /** The words, cut at line ends, wide gaps and colons. The name is one or more of the last. */
  pieces: string[];
  /** Words in parentheses after the name. */
  notes: string[];
  numerals: Numeral[];
  quoted: boolean;
  /** The heading that it stands under. */
  section: string;
  line: number;
  /** What a GCS file lists beside a spell. */
  listed?: Record<'class' | 'cost' | 'upkeep' | 'time' | 'duration' | 'resist', string> & { colleges: string[] };
  /** Where it stands in the text. */
  span?: [start: number, end: number];
}

const SECTIONS: [RegExp, string][] = [
  [/^(runes|runicskills|runeskills)$/, 'runes'],
  [/^((known|sorcery)?spells(known)?|grimoire|magicspells)$/, 'spells'],
  [/^(crafts|craftskills)$/, 'crafts'],
  [/^(techniques|maneuvers|otherskills)$/, ''],
  [
    /^(skills|advantages|disadvantages|traits|quirks|equipment|gear|notes|weapons|armou?r|languages|possessions|(spirit|divine)(magic|spells))$/,
    'other',
  ],
];

export function sectionOf(words: string): string | undefined {
  const name = plain(words);
  const found = SECTIONS.find(([heading]) => heading.test(name));
  return found && (found[1] || name);
}

const TOKEN =
  /"(?<quoted>(?:[^"\n]|""){1,200})"|(?<open>[([])\s{0,9}(?<inner>[+-]?\d{1,9})\s?%?\s{0,9}[)\]]|\((?<note>[^()]{1,400})\)|(?<sign>[+-]\s{0,9})?(?<number>\d{1,9}(?:\.\d{1,9})?)(?![\p{L}\d])(?<percent>\s?%)?|(?<word>[\p{L}\d][\p{L}\p{M}\d'/]*(?:-\p{L}[\p{L}\p{M}'/]*)*)|(?<blank>\n[ \t]*\n)|(?<gap>\n|\t| {2,})|(?<colon>[:=])|(?<stop>[,;|•])/gu;

/** Cuts a page into items. An item ends at a comma, or where words follow its numbers. */
export function itemsIn(text: string): Item[] {
  const items: Item[] = [];
  let section = '';
  let line = 1;
  let read = 0;
  let item: Item | undefined;
  let cut = false;
  let newLine = false;

  /** Words just ended by a colon or a line's end may be a heading, and not part of a name. */
  const heading = (): void => {
    const name = item && !item.numerals.length && !item.quoted ? sectionOf(item.pieces.at(-1) ?? '') : undefined;
    if (!item || name === undefined) return;
    // Two headings on one line are columns, and say nothing of what follows.
    section = item.pieces.length === 1 && items.at(-2)?.line === line && items.at(-2)?.pieces.length === 0 ? '' : name;
    item.pieces.pop();
    item = undefined;
  };

  for (const { 0: token, groups = {}, index } of text.matchAll(TOKEN)) {
    for (; read < index; read++) if (text[read] === '\n') line++;
    const { quoted, open, inner, note, sign, number, percent, word, blank, gap, colon } = groups;
    if (word ?? quoted) {
      if (!item || item.numerals.length || item.quoted || quoted || (item.notes.length && cut)) {
        item = { pieces: [], notes: [], numerals: [], quoted: Boolean(quoted), section, line, span: [index, index] };
        items.push(item);
      }
      const words = word ?? quoted?.replaceAll('""', '"') ?? '';
      if (cut || !item.pieces.length) item.pieces.push(words);
      else item.pieces[item.pieces.length - 1] += ` ${words}`;
      item.line = line;
    } else if (note) item?.notes.push(note.replace(/\s+/g, ' ').trim());
    else if (inner ?? number) {
      // Points in brackets at the start of a line belong to what comes after them.
      if (open && newLine && item?.numerals.length) item = undefined;
      const wrap = (open ?? '') as Numeral['wrap'];
      item?.numerals.push({
        value: Number(inner ?? number),
        wrap,
        sign: (sign?.trim() ?? '') as Numeral['sign'],
        percent: Boolean(percent),
      });
    } else if (gap ?? colon) heading();
    else {
      if (blank) heading();
      if (blank && item) section = '';
      item = undefined;
    }
    if (item?.span && !gap) item.span[1] = index + token.length;
    cut = Boolean(gap ?? colon);
    newLine = gap === '\n' || (newLine && gap !== undefined);
  }
  return items.filter(({ pieces }) => pieces.length);
}
