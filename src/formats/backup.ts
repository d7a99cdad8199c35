import * as v from 'valibot';
import { total } from '../engine/lists.ts';
import type { Schema } from '../engine/schema.ts';
import { count, list, read, Unreadable } from '../engine/schema.ts';
import type { Entry } from './journal.ts';
import { entry } from './journal.ts';
import type { OnProgress } from './progress.ts';
import { tally } from './progress.ts';
import type { SavedSorcerer } from './save.ts';
import { checkFormat, currentFormat, loadSave } from './save.ts';
import type { Standing } from './shelf.ts';
import { MOST_SORCERERS, STANDINGS } from './shelf.ts';

export const MOST_CHARACTERS = 250_000_000;

export interface Shelved extends SavedSorcerer {
  standing: Standing;
  inPlay: boolean;
  journal: Entry[];
}

export interface Backup {
  made: number;
  shelf: Shelved[];
  /** Records that did not validate, as they were found. Their sorcerer's snapshot, if sound, is on the shelf. */
  damaged: { name: string; records: unknown }[];
}

export const writeBackup = (backup: Backup): string =>
  JSON.stringify({ app: 'runehand', format: currentFormat(), ...backup });

const envelope = v.object({
  made: count,
  shelf: list(v.unknown(), MOST_SORCERERS),
  damaged: v.optional(list(v.object({ name: v.string(), records: v.unknown() }), MOST_SORCERERS), []),
});

const trappings = (checked: (entries: number) => void): Schema<Omit<Shelved, keyof SavedSorcerer>> =>
  v.object({
    standing: v.picklist(STANDINGS),
    inPlay: v.boolean(),
    journal: v.pipe(
      v.array(
        v.pipe(
          entry,
          v.rawCheck(() => checked(1)),
        ),
      ),
      v.check((entries) => entries.every(({ n }, at) => n === at + 1), 'has entries missing or out of order'),
    ),
  });

function loadShelved(format: unknown, raw: unknown, what: string, checked: (entries: number) => void): Shelved {
  const shelved = { ...loadSave(format, raw, what), ...read(trappings(checked), raw, `${what} is damaged`) };
  if ((shelved.open?.amends?.entry ?? 0) > shelved.journal.length)
    throw new Unreadable(`${what} is damaged: its open action follows a journal entry that is not there.`);
  return shelved;
}

export function backupIn(raw: { format?: unknown }, onProgress?: OnProgress): Backup {
  checkFormat(raw.format, 'This backup');
  const { made, shelf, damaged } = read(envelope, raw, 'This backup is damaged');
  const entries = shelf.map((shelved) => Number((shelved as Partial<Shelved> | null)?.journal?.length) || 0);
  const checked = tally('Checking', total(entries), onProgress);
  return {
    made,
    damaged,
    shelf: shelf.map((shelved, n) => loadShelved(raw.format, shelved, `Sorcerer ${n + 1} in this backup`, checked)),
  };
}
