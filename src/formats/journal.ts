import * as v from 'valibot';
import { Account, DieLine } from '../engine/account.ts';
import { Answer, Intent, Offer } from '../engine/action.ts';
import { Count, Flag, LongText, list, Moment } from '../engine/schema.ts';
import type { Rulebook } from '../sorcerer/model/sorcerer.ts';
import { PART_NAMES, type Parts } from '../sorcerer/model/state.ts';
import { upToDate } from './older-entries.ts';

/** What an entry counts for in its evening. */
const Tally = v.strictObject({
  kind: v.picklist(['cast', 'edit', 'other']),
  /** Below 0 where a lost spell gave its points back. Format 1 kept no count of these, or of the hit points lost. */
  spent: v.optional(v.array(v.strictObject({ unit: v.string(), points: v.pipe(v.number(), v.safeInteger()) }))),
  damage: v.optional(Count),
  died: Flag,
});
export type Tally = v.InferOutput<typeof Tally>;

const Current = v.strictObject({
  n: Count,
  /** Wall-clock milliseconds. */
  at: Moment,
  /** Game time, in words. */
  when: v.string(),
  state: v.picklist(['done', 'undone', 'abandoned']),
  account: Account,
  changes: v.array(v.string()),
  /** Dice that were entered, and then corrected or left unused. */
  struck: v.array(DieLine),
  tally: v.optional(Tally),
  /** The player's own words, in place of an action. A removed note is blank, so that later entries keep their numbers. */
  note: v.optional(LongText),
});
export const Entry = v.pipe(v.unknown(), v.transform(upToDate), Current);
export type Entry = v.InferOutput<typeof Entry>;

const Answers = list(Answer, 5000);

/** An action that has a die in, and is not finished. */
export const openActionSchema = ({ parts }: Rulebook) =>
  v.strictObject({
    intent: Intent,
    answers: Answers,
    /** What the player has been shown so far. The action goes on only while the rules still give the same. */
    account: Account,
    /** Every die entered so far, corrected ones too. */
    dice: v.array(DieLine),
    /** An action that amends a finished entry replays from the parts as they were before that. */
    amends: v.optional(v.strictObject({ entry: Count, before: v.partial(v.strictObject(parts)) })),
    /** The earlier entry whose follow-ups it rolls. */
    follows: v.optional(Count),
  });
export type OpenAction = v.InferOutput<ReturnType<typeof openActionSchema>>;

/** What it takes to undo an entry, or to carry on from it. */
export const UndoRecord = v.strictObject({
  /** The changed parts as they were before the entry, or after it once it is undone. They are checked when written back. */
  parts: v.custom<Partial<Parts>>((raw) => v.is(v.record(v.picklist(PART_NAMES), v.unknown()), raw)),
  intent: Intent,
  /** These include any that a correction left unused, in case it is corrected back. */
  answers: Answers,
  offers: v.array(Offer),
  /** The earlier entries whose spells it foiled, swapped as the parts are. */
  foiled: v.optional(v.array(Current)),
  /** Taps that share this become one entry. */
  run: v.optional(v.string()),
});
export type UndoRecord = v.InferOutput<typeof UndoRecord>;

const UndoStep = v.strictObject({
  n: Count,
  title: v.string(),
  beforeUndo: v.optional(v.string()),
  follows: v.optional(Count),
});
export type UndoStep = v.InferOutput<typeof UndoStep>;

/** How long a sorcerer's journal is, and which of its entries can be undone or redone. */
export const History = v.strictObject({
  entries: Count,
  undo: v.array(UndoStep),
  redo: v.array(UndoStep),
  /** Format 2's steps cannot be undone, but the rolls that they offered can still be made. */
  older: v.optional(v.array(UndoStep)),
});
