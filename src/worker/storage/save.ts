import * as v from 'valibot';
import type { Schema } from '../../engine/schema.ts';
import { read } from '../../engine/schema.ts';
import { PARTS } from '../../formats/parts.ts';
import { currentFormat } from '../../formats/save.ts';
import { history } from '../../formats/shelf.ts';
import type { Parts, Sorcerer } from '../../sorcerer/sorcerer.ts';
import { PART_NAMES } from '../../sorcerer/sorcerer.ts';
import type { Head, Save } from './records.ts';
import { changedParts, headKey, partKey, putWithSpare } from './records.ts';
import type { Transaction } from './transaction.ts';

/** A record may have been damaged since it was loaded. A failed read aborts the transaction by itself. */
function checkReplaced({ records, replaced }: Transaction, key: IDBValidKey, schema: Schema<unknown>): void {
  replaced.push(
    records.get(key).then(
      (stored) => v.is(schema, stored),
      () => true,
    ),
  );
}

export function writePart(transaction: Transaction, slot: string, sorcerer: Sorcerer, name: keyof Parts): void {
  read(PARTS[name] as Schema<unknown>, sorcerer[name], 'That cannot be saved');
  putWithSpare(transaction.records, partKey(slot, name), sorcerer[name]);
}

/** Writes the head, and only those parts that changed, or that are stored in an older format. */
export function writeSave(
  transaction: Transaction,
  save: Save,
  changes: Partial<Head>,
  sorcerer = save.sorcerer,
): void {
  const format = currentFormat();
  if (save.head.format === format) {
    checkReplaced(transaction, headKey(save.slot), history);
    for (const name of changedParts(save.sorcerer, sorcerer))
      checkReplaced(transaction, partKey(save.slot, name), PARTS[name]);
  }
  for (const name of save.head.format < format ? PART_NAMES : changedParts(save.sorcerer, sorcerer))
    writePart(transaction, save.slot, sorcerer, name);
  const head = { ...save.head, ...changes, format, lastPlayed: transaction.now };
  putWithSpare(transaction.records, headKey(save.slot), head);
  transaction.shelf = { ...transaction.shelf, changes: transaction.shelf.changes + 1 };
  transaction.save = { slot: save.slot, head, sorcerer };
}
