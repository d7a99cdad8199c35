import * as v from 'valibot';
import { Count, Id, list, read } from '../engine/schema.ts';
import { checkFormat } from './versions.ts';

export const STANDINGS = ['kept', 'other-copy', 'removed'] as const;
export type Standing = (typeof STANDINGS)[number];

export const MOST_SORCERERS = 1000;

export const Shelf = v.strictObject({
  /** The newest format that has written here, so that an older version keeps off. */
  format: Count,
  /** Rises with every save, so that a tab can tell when what it holds is out of date. */
  revision: Count,
  inPlay: v.nullable(Id),
  /** Two copies of one sorcerer share an identity, so the shelf tells them apart by slot. */
  places: list(v.strictObject({ slot: Id, standing: v.picklist(STANDINGS) }), MOST_SORCERERS),
  /** The ids of the last few commands, as a write that was never acknowledged may still have landed. */
  recent: v.array(v.string()),
  /** How many changes have been made to any sorcerer, and how many of them the last backup held. */
  changes: Count,
  backedUp: Count,
});

export type Shelf = v.InferOutput<typeof Shelf>;

export function loadShelf(raw: unknown): Shelf {
  checkFormat((raw as Shelf | undefined)?.format, 'The save on this phone');
  return read(Shelf, raw, 'The shelf is damaged');
}
