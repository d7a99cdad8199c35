import type { Account, DieLine } from '../../engine/account.ts';
import type { Offer, Question } from '../../engine/action.ts';
import type { Step } from '../../engine/step.ts';
import { step } from '../../engine/step.ts';
import type { Entry, OpenAction } from '../../formats/journal.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { chapter, NotLoaded, traditionsOf } from '../rulebook.ts';
import type { UndoRecord } from '../storage/entries.ts';
import type { Save } from '../storage/records.ts';
import { RULES_VERSION } from '../traditions.ts';

/** An action as the player sees it, from its first question to its result. */
export interface Flow {
  /** `stale`: its dice no longer fit the rules. `latest`: finished, and still open to Undo and follow-ups. */
  state: 'asking' | 'stale' | 'latest' | Entry['state'];
  account: Account;
  question?: Question;
  entry?: number;
  offers: Offer[];
  changes: string[];
  struck: DieLine[];
}

export const baseOf = (save: Save, open: OpenAction): Sorcerer => ({ ...save.sorcerer, ...open.amends?.before });

export function replay(save: Save, open: OpenAction): Step {
  const { of, action, given } = open.intent;
  const actions = chapter(of)?.actions ?? {};
  const procedure = Object.hasOwn(actions, action) && actions[action];
  if (!procedure) return { kind: 'refused', refusal: { why: 'This version of Runehand has no such action.' } };
  const base = baseOf(save, open);
  return step(procedure(base, given as never, traditionsOf(base)), open.answers);
}

export const diceIn = ({ lines }: Account): DieLine[] => lines.filter((line) => line.kind === 'die');

export const notAmong = (dice: DieLine[], others: DieLine[]): DieLine[] =>
  dice.filter((die) => !others.some(({ key, total }) => key === die.key && total === die.total));

export function askingFlow({ account, question }: Extract<Step, { kind: 'asks' }>, open: OpenAction): Flow {
  return { state: 'asking', account, question, entry: open.amends?.entry, offers: [], changes: [], struck: [] };
}

export function openFlow(save: Save, open: OpenAction): Flow {
  try {
    const next = replay(save, open);
    if (next.kind === 'asks' && (open.rules === RULES_VERSION || next.used.length === open.answers.length))
      return askingFlow(next, open);
  } catch (error) {
    // Anything else means an action that these rules cannot replay, which must not lock the sorcerer.
    if (error instanceof NotLoaded) throw error;
  }
  return { state: 'stale', account: { title: open.title, lines: open.dice }, offers: [], changes: [], struck: [] };
}

export function entryFlow(
  { n, state, account, changes, struck }: Entry,
  undoRecord: UndoRecord | undefined,
  latest: boolean,
): Flow {
  const offers = undoRecord?.rules === RULES_VERSION && state === 'done' ? (undoRecord.offers?.offers ?? []) : [];
  return { state: latest ? 'latest' : state, account, entry: n, offers, changes, struck };
}
