import { Unreadable } from '../../engine/schema.ts';
import { writeBackup } from '../../formats/backup.ts';
import { writeCode } from '../../formats/code.ts';
import { type Incoming, recognise } from '../../formats/incoming.ts';
import { writeJournal } from '../../formats/journal-text.ts';
import { packContent } from '../../formats/pack.ts';
import type { OnProgress } from '../../formats/progress.ts';
import type { Corrections, SheetPreview } from '../../sheet-reader/preview.ts';
import { isForOthers, isOlder, type Pack, packOf, withPack } from '../../sorcerer/packs.ts';
import { welcome } from '../commands/shelf.ts';
import { freshId } from '../dice.ts';
import { traditionsOf } from '../rulebook.ts';
import { wholeJournal } from '../storage/entries.ts';
import type { Session } from '../storage/session.ts';
import type { Desk } from '../storage/transaction.ts';
import { backUp, backupOfRaw } from './back-up.ts';
import { type Arrival, inspect, restore } from './restore.ts';

/** What importing some text would do. */
export type Examined =
  | { kind: 'sheet'; sheet: SheetPreview }
  | { kind: 'backup'; arrivals: Arrival[]; damaged: string[] }
  | { kind: 'pack'; pack: Pack; changes?: string[]; older: boolean; forOthers?: boolean }
  | { kind: 'gift' };

/** What the player has chosen in the preview. `picked` lists the differing sorcerers whose backup copy they prefer. */
export interface Choices extends Corrections {
  picked?: number[];
}

async function arriving(
  text: string,
  { rules }: Choices,
  onProgress?: OnProgress,
): Promise<Exclude<Incoming, { kind: 'raw' }>> {
  const incoming = await recognise(text, rules, onProgress);
  return incoming.kind === 'raw' ? { kind: 'backup', backup: await backupOfRaw(incoming.records) } : incoming;
}

export async function examine(
  { look }: Session,
  text: string,
  choices: Choices,
  onProgress?: OnProgress,
): Promise<Examined> {
  const incoming = await arriving(text, choices, onProgress);
  switch (incoming.kind) {
    case 'sheet':
      return {
        kind: 'sheet',
        sheet: (await import('../../sheet-reader/preview.ts')).previewOf(incoming.reading, choices),
      };
    case 'backup':
      return {
        kind: 'backup',
        damaged: incoming.backup.damaged.map(({ name }) => name),
        arrivals: await look((desk) => inspect(desk, incoming.backup)),
      };
    case 'pack':
      return look(({ seat }) => {
        const { pack } = incoming;
        if (!seat) return { kind: 'pack', pack, older: false };
        return {
          kind: 'pack',
          pack,
          older: isOlder(seat.sorcerer, pack),
          forOthers: isForOthers(seat.sorcerer, pack),
          changes: withPack(seat.sorcerer, pack, traditionsOf(seat.sorcerer)).changes,
        };
      });
    default:
      return incoming;
  }
}

/** Reads a sheet or a backup, and gives the work that puts it on the shelf. */
export async function shelving(
  text: string,
  choices: Choices,
  onProgress?: OnProgress,
): Promise<(desk: Desk) => Promise<void>> {
  const incoming = await arriving(text, choices, onProgress);
  if (incoming.kind === 'backup') return (desk) => restore(desk, incoming.backup, choices.picked ?? [], onProgress);
  if (incoming.kind !== 'sheet') throw new Unreadable('This is not a sorcerer or a backup.');
  const { previewOf, sorcererFrom } = await import('../../sheet-reader/preview.ts');
  previewOf(incoming.reading, choices);
  const sorcerer = sorcererFrom(freshId(), incoming.reading, choices);
  return (desk) => welcome(desk, [sorcerer]);
}

export const backupText = ({ look }: Session, onProgress?: OnProgress): Promise<string> =>
  look(({ transaction, now }) => backUp(transaction, now, onProgress)).then(writeBackup);

export type Outgoing = 'sheet' | 'journal' | 'pack' | 'pack-code';

export async function write({ look }: Session, what: Outgoing): Promise<string> {
  const { writeSheet } = await import('../../sheet-reader/text.ts');
  const text = await look(async ({ seat, transaction, now }) => {
    if (!seat) return '';
    const { sorcerer } = seat;
    if (what === 'sheet') return writeSheet(sorcerer);
    if (what === 'journal') return writeJournal(sorcerer.sheet.name, await wholeJournal(transaction, seat));
    return JSON.stringify(packContent(packOf(sorcerer, traditionsOf(sorcerer), now)));
  });
  return what === 'pack-code' && text ? writeCode(JSON.parse(text)) : text;
}
