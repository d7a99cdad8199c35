import { equal } from '../engine/equal.ts';
import { Unreadable } from '../engine/schema.ts';
import { plain } from '../engine/words.ts';
import { changeText } from '../sorcerer/model/changes.ts';
import { gameOf, practises } from '../sorcerer/model/in-force.ts';
import { type Sorcerer, withSheet } from '../sorcerer/model/sorcerer.ts';
import { bookChanges } from '../sorcerer/packs/differences.ts';
import { type CorrectedSheet, mustBeSettled, mustBeStorable, withFigures, withNotes } from './corrected.ts';
import type { Fact, ReadableTradition } from './facts.ts';
import { factsOn } from './reading.ts';
import { parseSheet } from './text.ts';
import { writeSheet } from './write.ts';

export interface Update {
  sorcerer: Sorcerer;
  changes: string[];
  /** The sorcerer keeps these, which the sheet lacks. */
  kept: string[];
}

const wordsOf = (name: string): string[] =>
  name
    .split(/[\s,]+/)
    .map(plain)
    .filter(Boolean);

/** "Tim" and "Tim the Enchanter" may be one sorcerer. */
export function mayBeNamesakes(a: string, b: string): boolean {
  const [shorter = [], longer = []] = [a, b].map(wordsOf).sort((x, y) => x.length - y.length);
  return shorter.length ? shorter.every((word, at) => word === longer[at]) : a === b;
}

export const isOfGame = (sorcerer: Sorcerer, { traditions }: CorrectedSheet): boolean =>
  gameOf(sorcerer) === traditions[0].game;

/** A line such as "Money: 30 L" takes the place of the one note that has its label. */
function withNewNotes(sorcerer: Sorcerer, lines: string[]): [Sorcerer, changes: string[]] {
  const old = sorcerer.sheet.notes?.split('\n') ?? [];
  const labelOf = (line: string): string | undefined => /^[^:]{1,30}:/.exec(line)?.[0];
  const alike = (among: string[], line: string): string[] =>
    among.filter((each) => labelOf(each) && labelOf(each) === labelOf(line));
  const had = new Set(old.map((line) => line.trim()));
  const [added, changes]: [string[], string[]] = [[], []];
  for (const line of lines.filter((each) => each.trim() && !had.has(each.trim()))) {
    const [replaced, another] = alike(old, line);
    if (replaced && !another && alike(lines, line).length === 1) {
      old[old.indexOf(replaced)] = line;
      changes.push(`The note “${replaced.slice(0, 80)}” → “${line.slice(0, 80)}”`);
    } else {
      added.push(line);
      changes.push(`Adds the note “${line.slice(0, 80)}”`);
    }
  }
  return [
    changes.length ? withNotes(withSheet(sorcerer, { notes: undefined }), [...old, ...added]) : sorcerer,
    changes,
  ];
}

/** Only the sheet and the book change, and nothing is removed. */
export function updated(before: Sorcerer, sheet: CorrectedSheet, all: readonly ReadableTradition[]): Update {
  mustBeSettled(sheet, 'update');
  // Read as a sheet, what they have now can be compared fact by fact.
  const had = new Map<string, Fact>(
    parseSheet(writeSheet(before, all), all)
      .lines.flatMap(factsOn)
      .map((fact) => [fact.key, fact]),
  );
  const changeOf = (key: string, label: string, value: number | null): string[] => {
    const { fact } = sheet.figures.get(key) ?? {};
    const old = fact?.workedOut?.(before) ?? had.get(key)?.value;
    if (old === value || value === null) return [];
    return [fact?.kind === 'trait' ? `Adds ${label}` : changeText(label, old ?? undefined, value)];
  };
  const taken = sheet.traditions.filter(({ id }) => !practises(before, id));
  if (sheet.guessed && taken[0] && before.sheet.traditions.length)
    throw new Unreadable(
      `This sheet names no rules, and reads most like ${taken[0].name}, which ${before.sheet.name} does not practise. Pick its Rules below.`,
    );
  const changes = taken.map(({ name }) => `Takes up ${name}`);
  const practising = taken.length
    ? withSheet(before, { traditions: [...before.sheet.traditions, ...taken.map(({ id }) => id)] })
    : before;
  const figured = withFigures(practising, sheet, ({ key, label, value }, was, now) => {
    if (equal([was.sheet, was.book], [now.sheet, now.book])) return;
    const parts = [...sheet.figures].filter(([, { fact }]) => fact?.partOf === key);
    const told = [
      ...parts.map(([name, part]) => changeOf(name, part.label, part.value)),
      changeOf(key, label, value),
    ].flat();
    const booked = had.has(key) && !equal(was.book, now.book) ? bookChanges(was, now) : [];
    changes.push(...told, ...(told.length || booked.length ? booked : [`${label}: other details, as on the sheet`]));
  });
  const [sorcerer, noted] = withNewNotes(figured, sheet.notes);
  mustBeStorable(sorcerer);
  return {
    sorcerer,
    changes: [...changes, ...noted],
    kept: [...had.values()].flatMap(({ key, label, partOf }) => (sheet.figures.has(key) || partOf ? [] : label)),
  };
}
