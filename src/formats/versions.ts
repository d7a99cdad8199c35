import { loadAll, loaded, type OnDemand, onDemand } from '../engine/on-demand.ts';
import { read, type Schema, Unreadable } from '../engine/schema.ts';
import type { Rulebook } from '../sorcerer/model/sorcerer.ts';
import { PART_NAMES } from '../sorcerer/model/state.ts';
import type { Migration } from './migration.ts';

/** The first goes from format 1 to 2, and so on. Each has its format's fixtures in test/formats/released. */
export const MIGRATIONS: OnDemand<Migration>[] = [
  onDemand(async () => (await import('./format-1/index.ts')).migration),
  onDemand(async () => (await import('./format-2/index.ts')).migration),
];

/** Loads all that any action or save may need. It is one set, as a migration replays the save's open action. */
export const loadRules = ({ modules }: Rulebook): Promise<unknown> => loadAll([...MIGRATIONS, ...modules.values()]);

export const currentFormat = (): number => MIGRATIONS.length + 1;

/** The names under which a format stored a sorcerer's parts. */
export const partNamesIn = (format: number): readonly string[] =>
  format === 1 ? ['sheet', 'play', 'habits', 'book', 'satchel', 'gifts', 'projects'] : PART_NAMES;

export class TooNew extends Unreadable {}

export function checkFormat(format: unknown, what: string): number {
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1)
    throw new Unreadable(`${what} is damaged: its format number is missing.`);
  if (format > currentFormat())
    throw new TooNew(`${what} comes from a newer Runehand, and has been left as it is. Update the app to open it.`);
  return format;
}

/** The one way in for anything stored or sent. It migrates in memory, so that a kill cannot leave one half done. */
export function load<T>(
  rulebook: Rulebook,
  kind: keyof Migration,
  schema: Schema<T>,
  { format, raw, what }: { format: unknown; raw: unknown; what: string },
): T {
  const damaged = `${what} is damaged`;
  const migrations = MIGRATIONS.slice(checkFormat(format, what) - 1).map(loaded);
  return read(
    schema,
    migrations.reduce((older, migration) => migration[kind](older, damaged, rulebook), raw),
    damaged,
  );
}
