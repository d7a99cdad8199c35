import * as v from 'valibot';
import type { Schema } from '../engine/schema.ts';
import { count, key, read, Unreadable } from '../engine/schema.ts';
import type { Sorcerer } from '../sorcerer/sorcerer.ts';
import type { OpenAction } from './journal.ts';
import { openAction } from './journal.ts';
import { PARTS } from './parts.ts';

/** The first takes a save from format 1 to 2, and so on. A new one needs its fixtures in test/formats/released. */
export const MIGRATIONS: ((older: unknown) => unknown)[] = [];

export const currentFormat = (): number => MIGRATIONS.length + 1;

/** One sorcerer as stored, on the phone or in a backup. */
export interface SavedSorcerer {
  sorcerer: Sorcerer;
  lastPlayed: number;
  open: OpenAction | null;
}

const save: Schema<SavedSorcerer> = v.object({
  sorcerer: v.object({ id: key, ...PARTS }),
  lastPlayed: count,
  open: v.nullable(openAction),
});

export class TooNew extends Unreadable {}

export function checkFormat(format: unknown, what: string): number {
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1)
    throw new Unreadable(`${what} is damaged: its format number is missing.`);
  if (format > currentFormat())
    throw new TooNew(`${what} comes from a newer Runehand, and has been left as it is. Update the app to open it.`);
  return format;
}

/** The one way in for saves, snapshots and backups. It migrates in memory, so that a kill cannot leave one half done. */
export function loadSave(format: unknown, raw: unknown, what: string): SavedSorcerer {
  const migrated = MIGRATIONS.slice(checkFormat(format, what) - 1).reduce((older, migrate) => migrate(older), raw);
  return read(save, migrated, `${what} is damaged`);
}
