import * as v from 'valibot';
import { Dice } from './dice.ts';
import { Glyph } from './glyph.ts';
import { Count, Flag } from './schema.ts';
import { WrittenTerm } from './sum.ts';
import { Lookup } from './table.ts';

/** How a line is shown. `void` is struck through. */
const Tone = v.picklist(['best', 'good', 'plain', 'bad', 'void']);
export type Tone = v.InferOutput<typeof Tone>;

/** Why a spell that was cast came to nothing, or to less. */
const Foiled = v.picklist(['resisted', 'resisted in part', 'lost', 'missed', 'no effect']);
export type Foiled = v.InferOutput<typeof Foiled>;

const Outcome = v.strictObject({
  /** The game's own word, such as "Special". */
  level: v.string(),
  /** What it counts as in any game. */
  counts: v.picklist(['critical', 'success', 'failure', 'fumble']),
  /** The spell that it cast. One of several has its own part of the headline. */
  spell: v.optional(v.strictObject({ id: Count, name: v.string(), headline: v.optional(v.string()) })),
  foiled: v.optional(Foiled),
});
export type Outcome = v.InferOutput<typeof Outcome>;

const Link = v.pipe(v.string(), v.startsWith('#/', 'must lead within the app'));

export const DieLine = v.strictObject({
  kind: v.literal('die'),
  key: v.string(),
  label: v.string(),
  dice: Dice,
  total: Count,
  /** The app rolled it, and not the player. */
  app: v.boolean(),
  /** What it had to be at or under, and what else the question said. */
  target: v.optional(v.number()),
  hint: v.optional(v.string()),
  spell: v.optional(v.string()),
});
export type DieLine = v.InferOutput<typeof DieLine>;

const AnswerLine = v.strictObject({ kind: v.literal('answer'), key: v.string(), label: v.string(), text: v.string() });

/** The player can correct a die or an answer. */
export type Entered = DieLine | v.InferOutput<typeof AnswerLine>;

const Line = v.variant('kind', [
  DieLine,
  AnswerLine,
  /** `spell` is the id of the spell whose doing it tells of. */
  v.strictObject({ kind: v.literal('text'), text: v.string(), tone: Tone, spell: v.optional(Count) }),
  /** `label` says what the sum is of. Entries of formats 1 and 2 have only the text, with any label in it. */
  v.strictObject({
    kind: v.literal('sum'),
    label: v.optional(v.string()),
    text: v.string(),
    terms: v.optional(v.array(WrittenTerm)),
  }),
  v.strictObject({ kind: v.literal('link'), text: v.string(), link: Link }),
  v.strictObject({ kind: v.literal('row'), ...Lookup.entries }),
]);
export type Line = v.InferOutput<typeof Line>;

export const labelled = ({ label, text }: { label?: string; text: string }): string =>
  label ? `${label}: ${text}` : text;

/** What happened, in the order that it happened: shown as the result and kept in the journal. */
export const Account = v.strictObject({
  title: v.string(),
  /** The name of the one figure that the action sets, such as "Fatigue". */
  figure: v.optional(v.string()),
  /** The outcomes in words. `total` marks plain dice, which neither succeed nor fail. */
  verdict: v.optional(v.strictObject({ text: v.string(), tone: Tone, total: Flag })),
  outcomes: v.optional(v.array(Outcome)),
  /** The spells that came to nothing here, though an earlier account cast them. */
  foils: v.optional(v.array(v.strictObject({ spell: Count, foiled: Foiled }))),
  /** The one line that the GM needs. With one, the working folds away. */
  headline: v.optional(v.string()),
  aside: v.optional(v.string()),
  runes: v.optional(v.array(Glyph)),
  /** A brief action ends in a notice, and has no screen of its own. */
  brief: Flag,
  /** The draft to go back to, without whatever lasts for one roll only. `row` is its key on the Cast list. */
  again: v.optional(v.strictObject({ label: v.string(), link: Link, row: v.optional(v.string()) })),
  /** Undoing this cannot reach another phone, so the player is asked this first. */
  beforeUndo: v.optional(v.string()),
  lines: v.array(Line),
});
export type Account = v.InferOutput<typeof Account>;
