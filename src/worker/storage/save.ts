import * as v from 'valibot';
import { read, type Schema } from '../../engine/schema.ts';
import { PARTS } from '../../formats/parts.ts';
import { currentFormat } from '../../formats/save.ts';
import { bookmarks } from '../../formats/shelf.ts';
import { PART_NAMES, type Parts, type Sorcerer } from '../../sorcerer/sorcerer.ts';
import { changedParts, type Head, headKey, partKey, putWithSpare, type Seat } from './records.ts';
import type { Desk } from './transaction.ts';

/** A record may have been damaged since it was loaded. A failed read aborts the transaction by itself. */
function checkReplaced({ transaction, replaced }: Desk, key: IDBValidKey, schema: Schema<unknown>): void {
  replaced.push(
    transaction.get(key).then(
      (stored) => v.is(schema, stored),
      () => true,
    ),
  );
}

export function writePart(desk: Desk, slot: string, sorcerer: Sorcerer, name: keyof Parts): void {
  read(PARTS[name] as Schema<unknown>, sorcerer[name], 'That cannot be saved');
  putWithSpare(desk.transaction, partKey(slot, name), sorcerer[name]);
}

/** Writes the head, and only those parts that changed, or that are stored in an older format. */
export function save(desk: Desk, seat: Seat, changes: Partial<Head>, sorcerer = seat.sorcerer): void {
  const format = currentFormat();
  if (seat.head.format === format) {
    checkReplaced(desk, headKey(seat.slot), bookmarks);
    for (const name of changedParts(seat.sorcerer, sorcerer))
      checkReplaced(desk, partKey(seat.slot, name), PARTS[name]);
  }
  for (const name of seat.head.format < format ? PART_NAMES : changedParts(seat.sorcerer, sorcerer))
    writePart(desk, seat.slot, sorcerer, name);
  const head = { ...seat.head, ...changes, format, lastPlayed: desk.now };
  putWithSpare(desk.transaction, headKey(seat.slot), head);
  desk.shelf = { ...desk.shelf, changes: desk.shelf.changes + 1 };
  desk.seat = { slot: seat.slot, head, sorcerer };
}
