import * as v from 'valibot';
import type { Account, DieLine } from '../engine/account.ts';
import { TONES } from '../engine/account.ts';
import type { Answer } from '../engine/action.ts';
import type { Schema } from '../engine/schema.ts';
import { count, dice, flag, list, term } from '../engine/schema.ts';
import type { Parts } from '../sorcerer/sorcerer.ts';
import type { Intent } from '../sorcerer/tradition.ts';
import { PARTS } from './parts.ts';

export interface Entry {
  n: number;
  /** Wall-clock milliseconds. */
  at: number;
  /** Game time, in words. */
  when: string;
  state: 'done' | 'undone' | 'abandoned';
  account: Account;
  changes: string[];
  /** Dice that were entered, and then corrected or left unused. */
  struck: DieLine[];
}

/** An action that has a die in, and is not finished. */
export interface OpenAction {
  intent: Intent;
  answers: Answer[];
  rules: number;
  title: string;
  /** Every die entered so far, kept apart from the replay so that none is lost if that stops fitting. */
  dice: DieLine[];
  /** It carries on from a finished entry, and so replays from the parts as they were before that. */
  amends?: { entry: number; before: Partial<Parts> };
}

const words = v.string();
const link = v.pipe(words, v.startsWith('#/', 'must lead within the app'));
const tone = v.picklist(TONES);
const die = v.object({ kind: v.literal('die'), key: words, label: words, dice, total: count, app: v.boolean() });

const account: Schema<Account> = v.object({
  title: words,
  verdict: v.optional(v.object({ text: words, tone })),
  again: v.optional(v.object({ label: words, link })),
  beforeUndo: v.optional(words),
  lines: v.array(
    v.variant('kind', [
      die,
      v.object({ kind: v.literal('text'), text: words, tone }),
      v.object({ kind: v.literal('sum'), text: words }),
      v.object({ kind: v.literal('link'), text: words, link }),
      v.object({ kind: v.literal('row'), total: words, how: words, name: words, text: words }),
    ]),
  ),
});

export const entry: Schema<Entry> = v.object({
  n: count,
  at: count,
  when: words,
  state: v.picklist(['done', 'undone', 'abandoned']),
  account,
  changes: v.array(words),
  struck: v.array(die),
});

export const openAction: Schema<OpenAction> = v.object({
  intent: v.object({ of: words, action: words, given: v.unknown() }),
  answers: list(v.object({ key: words, value: v.union([count, words]), app: flag, modifier: v.optional(term) }), 5000),
  rules: count,
  title: words,
  dice: v.array(die),
  amends: v.optional(v.object({ entry: count, before: v.partial(v.object(PARTS)) })),
});
