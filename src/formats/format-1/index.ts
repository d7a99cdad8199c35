import { read } from '../../engine/schema.ts';
import type { Migration } from '../migration.ts';
import { booksOf, idsFor, thingOf } from './books.ts';
import { openActionOf } from './open-action.ts';
import { OldGiving, OldPack, OldSave } from './schema.ts';
import { partsOf } from './sorcerer.ts';

/** From format 1 to format 2. */
export const migration: Migration = {
  save(raw, what, rulebook) {
    const { sorcerer: old, lastPlayed, open } = read(OldSave, raw, what);
    const sorcerer = { id: old.id, ...partsOf(old) };
    return { sorcerer, lastPlayed, open: open && openActionOf(open, old, rulebook, what) };
  },
  pack(raw, what) {
    const pack = read(OldPack, raw, what);
    return { ...pack, books: booksOf(pack.books) };
  },
  giving(raw, what) {
    const giving = read(OldGiving, raw, what);
    return { ...giving, goods: thingOf(giving.goods, idsFor({})) };
  },
};
