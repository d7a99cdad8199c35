import * as v from 'valibot';
import type { Schema } from '../engine/schema.ts';
import { count, key, name, read } from '../engine/schema.ts';
import type { Pack } from '../sorcerer/packs.ts';
import { BOOKS } from './parts.ts';
import { checkFormat, currentFormat } from './save.ts';

export const PACK = 'runehand-pack';

const pack: Schema<Pack> = v.object({
  id: key,
  name,
  made: count,
  books: v.object(BOOKS),
  switches: v.record(v.string(), key),
});

export const packContent = (content: Pack): object => ({ app: PACK, format: currentFormat(), ...content });

export function readPack(raw: { format?: unknown }): Pack {
  checkFormat(raw.format, 'This house pack');
  return read(pack, raw, 'This house pack is damaged');
}
