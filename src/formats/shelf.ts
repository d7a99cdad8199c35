import * as v from 'valibot';
import { count, key, list, read } from '../engine/schema.ts';
import { checkFormat } from './save.ts';

export const STANDINGS = ['kept', 'other-copy', 'removed'] as const;
export type Standing = (typeof STANDINGS)[number];

export const MOST_SORCERERS = 1000;

const shelf = v.object({
  /** The newest format that has written here, so that an older version keeps off. */
  format: count,
  /** Rises with every save, so that a tab can tell when what it holds is out of date. */
  revision: count,
  inPlay: v.nullable(key),
  /** Two copies of one sorcerer share an identity, so the shelf tells them apart by slot. */
  places: list(v.object({ slot: key, standing: v.picklist(STANDINGS) }), MOST_SORCERERS),
  /** The ids of the last few commands, as a write that was never acknowledged may still have landed. */
  recent: v.array(v.string()),
  /** How many changes have been made to any sorcerer, and how many of them the last backup held. */
  changes: count,
  backedUp: count,
});

export type Shelf = v.InferOutput<typeof shelf>;

export function loadShelf(raw: unknown): Shelf {
  checkFormat((raw as Shelf | undefined)?.format, 'The save on this phone');
  return read(shelf, raw, 'The shelf is damaged');
}

const steps = v.array(v.object({ n: count, title: v.string(), beforeUndo: v.optional(v.string()) }));

/** How long a sorcerer's journal is, and which of its entries can be undone or redone. */
export const history = v.object({ entries: count, undo: steps, redo: steps });

export type History = v.InferOutput<typeof history>;
