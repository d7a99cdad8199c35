import type { Account, DieLine } from '../../engine/account.ts';
import type { Offer, Question } from '../../engine/action.ts';
import { type Step, step } from '../../engine/step.ts';
import type { Entry, OpenAction } from '../../formats/journal.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { chapter, NotLoaded, traditionsOf } from '../rulebook.ts';
import type { Trace } from '../storage/entries.ts';
import type { Seat } from '../storage/records.ts';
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

export const baseOf = (seat: Seat, open: OpenAction): Sorcerer => ({ ...seat.sorcerer, ...open.amends?.before });

export function replay(seat: Seat, open: OpenAction): Step {
  const { of, action, given } = open.intent;
  const actions = chapter(of)?.actions ?? {};
  const procedure = Object.hasOwn(actions, action) && actions[action];
  if (!procedure) return { kind: 'refused', refusal: { why: 'This version of Runehand has no such action.' } };
  const base = baseOf(seat, open);
  return step(procedure(base, given as never, traditionsOf(base)), open.answers);
}

export const diceIn = ({ lines }: Account): DieLine[] => lines.filter((line) => line.kind === 'die');

export const notAmong = (dice: DieLine[], others: DieLine[]): DieLine[] =>
  dice.filter((die) => !others.some(({ key, total }) => key === die.key && total === die.total));

export function askingFlow({ account, question }: Extract<Step, { kind: 'asks' }>, open: OpenAction): Flow {
  return { state: 'asking', account, question, entry: open.amends?.entry, offers: [], changes: [], struck: [] };
}

export function openFlow(seat: Seat, open: OpenAction): Flow {
  try {
    const next = replay(seat, open);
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
  trace: Trace | undefined,
  latest: boolean,
): Flow {
  const offers = trace?.rules === RULES_VERSION && state === 'done' ? (trace.offers?.offers ?? []) : [];
  return { state: latest ? 'latest' : state, account, entry: n, offers, changes, struck };
}
