import { equal } from '../engine/equal.ts';
import { figure, plain } from '../engine/words.ts';
import { gameOf, practises } from '../sorcerer/in-force.ts';
import { type Sorcerer, withSheet } from '../sorcerer/sorcerer.ts';
import { type CorrectedSheet, mustBeSettled, mustBeStorable, withFigures, withNotes } from './corrected.ts';
import type { Fact, ReadableTradition } from './facts.ts';
import { factsOn } from './reading.ts';
import { parseSheet } from './text.ts';
import { writeSheet } from './write.ts';

export interface Update {
  sorcerer: Sorcerer;
  changes: string[];
  /** What the sorcerer has and the sheet lacks. It stays. */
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

/** The sorcerer with the sheet's figures. Only the sheet and the book change, and nothing is removed. */
export function updated(before: Sorcerer, sheet: CorrectedSheet, all: readonly ReadableTradition[]): Update {
  mustBeSettled(sheet);
  // Read as a sheet, what they have now can be compared fact by fact.
  const had = new Map<string, Fact>(
    parseSheet(writeSheet(before, all), all)
      .lines.flatMap(factsOn)
      .map((fact) => [fact.key, fact]),
  );
  const changeOf = (key: string, label: string, value: number | null): string[] => {
    const old = had.get(key);
    if (old?.value === value || value === null) return [];
    return [
      sheet.figures.get(key)?.fact?.kind === 'trait'
        ? `Adds ${label}`
        : `${label} ${old ? figure(old.value ?? 0) : 'none'} → ${figure(value)}`,
    ];
  };
  const taken = sheet.traditions.filter(({ id }) => !practises(before, id));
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
    changes.push(...(told.length ? told : [`${label}: other details, as on the sheet`]));
  });
  const noted = new Set(before.sheet.notes?.split('\n').map((line) => line.trim()));
  const notes = sheet.notes.filter((line) => line.trim() && !noted.has(line.trim()));
  const sorcerer = withNotes(figured, notes);
  mustBeStorable(sorcerer);
  return {
    sorcerer,
    changes: [...changes, ...notes.map((line) => `Adds the note “${line.slice(0, 80)}”`)],
    kept: [...had.values()].flatMap(({ key, label, partOf }) => (sheet.figures.has(key) || partOf ? [] : label)),
  };
}
