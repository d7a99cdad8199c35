import type { Rulebook } from '../sorcerer/model/sorcerer.ts';
import { type Pack, packSchema } from '../sorcerer/packs/pack.ts';
import { currentFormat, load } from './versions.ts';

export const PACK = 'runehand-pack';

export const packContent = (content: Pack): object => ({ app: PACK, format: currentFormat(), ...content });

export const readPack = (rulebook: Rulebook, { app: _, format, ...raw }: { app?: unknown; format?: unknown }): Pack =>
  load(rulebook, 'pack', packSchema(rulebook), { format, raw, what: 'This house pack' });
