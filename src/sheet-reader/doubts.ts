import { search } from '../engine/search.ts';
import { capital, listed, plain } from '../engine/words.ts';
import type { SheetFigure } from './figures.ts';
import { isApart } from './headings.ts';
import type { Corrections, Entry, Mend, MendedLine } from './mends.ts';
import { dialectsOf } from './reading.ts';

// What the reader will not guess at. Each holds up Import until the player has settled it.

export interface Doubt {
  key: string;
  question: string;
  options: { label: string; picked: boolean; sets: Pick<Corrections, 'values' | 'mends'> }[];
  /** The key of a figure that is to be typed. */
  asks?: string;
  settled: boolean;
}

const MOST_NAMED = 4;
/** A shorter name is a letter away from too many others. */
const SHORTEST_SLIP = 5;

const onLine = (line: number): string => (line ? ` on line ${line}` : '');

function aboutFigure({ key, label, fact, given, value, corrected }: SheetFigure, required: boolean): Doubt | undefined {
  const option = (text: string, to: number | null): Doubt['options'][number] => ({
    label: text,
    picked: corrected && value === to,
    sets: { values: { [key]: to } },
  });
  const none = required ? [] : [option('Leave it out', null)];
  const settled = value === null ? corrected && !required : Number.isInteger(value);
  const [only, second] = given;
  const apart = given.some(({ line }) => line !== only?.line);
  if (second)
    return {
      key,
      settled,
      question: `The sheet gives ${label} as ${listed(given.map((each) => `${each.value}${apart ? onLine(each.line) : ''}`))}${apart ? '' : onLine(second.line)}. Pick one.`,
      options: given.map((each) => option(`${each.value}${apart ? `, line ${each.line}` : ''}`, each.value)),
    };
  if (only && (fact?.rank ?? 0) < 0)
    return {
      key,
      settled,
      question: `${label} ${only.value}${onLine(only.line)} may belong to something else on that line. Is it the sorcerer’s?`,
      options: [option('Yes', only.value), option('No', null)],
    };
  const question = !only
    ? `The sheet gives no ${required ? '' : 'figure for '}${label}. Type it in.`
    : Number.isInteger(only.value)
      ? !settled && `Every sorcerer needs ${label}. Type it in.`
      : `${label} is ${only.value}${onLine(only.line)}, but must be a whole number. Type it in.`;
  return question ? { key, settled, question, options: none, asks: key } : undefined;
}

function aboutEntries(entries: Entry[], question: string, answers: [label: string, mend: Mend][]): Doubt {
  const options = answers.map(([label, mend]) => ({
    label,
    picked: entries.every((entry) => entry.mend?.as === mend.as),
    sets: { mends: Object.fromEntries(entries.map(({ key }) => [key, mend])) },
  }));
  return { key: `${entries[0]?.key}`, question, options, settled: entries.every(({ mend }) => mend) };
}

function aboutUnsure(entries: Entry[]): Doubt {
  const [{ unsure, item }] = entries as [Entry];
  const names = entries.slice(0, MOST_NAMED).map((entry) => entry.item.name);
  const which = listed(entries.length > MOST_NAMED ? [...names, `${entries.length - MOST_NAMED} more`] : names);
  const kind = item.section === 'runes' ? 'rune' : 'spell';
  const many = entries.length > 1;
  if (unsure?.of === 'owner')
    return aboutEntries(
      entries,
      `${which} ${many ? 'stand' : 'stands'} under the companion${onLine(unsure.line)}. Whose ${many ? 'are they' : 'is it'}?`,
      [
        ['The sorcerer’s', { as: 'read' }],
        ['The companion’s', { as: 'note' }],
      ],
    );
  const as = (what: string): string => (many ? `${what}s` : `a ${what}`);
  return aboutEntries(entries, `${many ? 'Are' : 'Is'} ${which} ${as(kind)} or ${as('skill')}?`, [
    [capital(as(kind)), { as: 'read' }],
    [capital(as('skill')), { as: 'skill' }],
    [capital(as('note')), { as: 'note' }],
  ]);
}

/** A name that is one slip of the finger from the book's. */
function aboutSpelling({ tradition, n }: MendedLine, entry: Entry): Doubt | undefined {
  const { known, item } = entry;
  const typed = plain(item.name);
  if (
    known ||
    item.quoted ||
    item.notes.length ||
    !item.numerals.length ||
    isApart(item.section) ||
    typed.length < SHORTEST_SLIP
  )
    return;
  const near = dialectsOf(tradition).flatMap(({ names = {} }) =>
    (['rune', 'spell'] as const).flatMap((as) =>
      (names[as] ?? []).flatMap((name) =>
        plain(name)[0] === typed[0] && Math.abs(plain(name).length - typed.length) < 2 ? { as, name } : [],
      ),
    ),
  );
  const [meant] = near.length ? search(near, typed, ({ name }) => plain(name)) : [];
  return (
    meant &&
    aboutEntries([entry], `Is “${item.name}”${onLine(n)} the book’s ${meant.name}?`, [
      [`Yes, ${meant.name}`, meant],
      [`No, ${item.name}`, { as: 'read' }],
    ])
  );
}

export function doubtsIn(lines: MendedLine[], figures: Map<string, SheetFigure>, stats: readonly string[]): Doubt[] {
  const [unsure, slips] = [new Map<string, Entry[]>(), [] as Doubt[]];
  for (const line of lines)
    for (const entry of line.entries) {
      const slip = line.role ? undefined : aboutSpelling(line, entry);
      const group = `${entry.unsure?.of}/${entry.unsure?.line}`;
      if (slip) slips.push(slip);
      else if (entry.unsure) unsure.set(group, [...(unsure.get(group) ?? []), entry]);
    }
  const aboutFigures = [...figures].flatMap(([name, figure]) => aboutFigure(figure, stats.includes(name)) ?? []);
  return [...slips, ...[...unsure.values()].map(aboutUnsure), ...aboutFigures];
}
