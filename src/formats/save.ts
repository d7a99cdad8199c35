import * as v from 'valibot';
import type { Sorcerer } from '../rules/sorcerer.ts';
import { count, key, read, type Schema, Unreadable } from './fields.ts';
import { type OpenAction, openAction } from './journal.ts';
import { PARTS } from './parts.ts';

export const FORMAT = 1;

/** One sorcerer as stored, on the phone or in a backup. */
export interface Save {
  sorcerer: Sorcerer;
  lastPlayed: number;
  open: OpenAction | null;
}

const save: Schema<Save> = v.object({
  sorcerer: v.object({ id: key, ...PARTS }),
  lastPlayed: count,
  open: v.nullable(openAction),
});

export function checkFormat(format: unknown, what: string): void {
  if (typeof format === 'number' && format > FORMAT)
    throw new Unreadable(`${what} comes from a newer Runehand, and has been left as it is. Update the app to open it.`);
  if (format !== FORMAT) throw new Unreadable(`${what} does not say which format it is in.`);
}

/** The one way in for saves and backups alike. Migrations from older formats belong here, before the check. */
export function loadSave(format: unknown, raw: unknown, what: string): Save {
  checkFormat(format, what);
  return read(save, raw, `${what} is damaged`);
}
