import { Refused } from '../../engine/refusal.ts';
import { currentFormat } from '../../formats/versions.ts';
import { PART_NAMES } from '../../sorcerer/model/state.ts';
import { type Holding, standInFor } from '../../sorcerer/satchel/holding.ts';
import type { Save } from '../storage/records.ts';
import { writeRecords } from '../storage/save.ts';
import { saveFor, type Transaction } from '../storage/transaction.ts';
import type { Flow } from './flow.ts';
import type { Start } from './play.ts';
import { CARD, mustBeThere, mustBeUntaken, noteRemains, withStandIn } from './taking.ts';

/** Whom a command is for. A stand-in rolls a thing that nobody here owns, and their slot is the id of its giving. */
export interface Whose {
  slot: string;
  standIn?: boolean;
}

/** The holder's sheet is on paper, so the cost must be in plain sight, and the stand-in's own figures mean nothing. */
function forTheHolder(flow: Flow): Flow {
  const lines = flow.account.lines.map((line, n) =>
    line.kind === 'text' && line.tone === 'plain' && n > 0 ? { ...line, tone: 'best' as const } : line,
  );
  return { ...flow, account: { ...flow.account, lines, again: undefined }, changes: [] };
}

/** Each use has a new stand-in, so that no spell or wound is carried over. Only the count of entries goes on. */
function newStandIn(own: Transaction, slot: string, holding: Holding): Save {
  const sorcerer = standInFor(own.rulebook, holding);
  const entries = own.save?.head.entries ?? 0;
  const head = {
    format: currentFormat(),
    id: sorcerer.id,
    lastPlayed: own.now,
    open: null,
    entries,
    undo: [],
    redo: [],
  };
  return { slot, sorcerer, head };
}

/** Does `work` on the save of the sorcerer in play, or of a stand-in. What that leaves of a giving is noted with it. */
export async function onSave(
  transaction: Transaction,
  { slot, standIn }: Whose,
  work: (transaction: Transaction, save: Save) => Promise<Flow | undefined>,
  start?: Start,
): Promise<Flow | undefined> {
  if (!standIn) return work(transaction, saveFor(transaction, slot));
  const own = await withStandIn(transaction, slot);
  const last = own.save;
  const holding = start?.kind === 'new' ? start.holding : undefined;
  if (holding) await mustBeThere(transaction, { id: slot, thing: holding.thing });
  else await mustBeUntaken(transaction, slot);
  const save = holding ? newStandIn(own, slot, holding) : last;
  if (!save) throw new Refused('That action is already finished.');
  const flow = await work(own, save);
  if (own.save && own.save !== last) {
    writeRecords(own, own.save, PART_NAMES);
    if (slot !== CARD) noteRemains(transaction, slot, own.save.sorcerer.satchel[0]);
    // The shelf is what tells other tabs of a change, and a phone with records must have one.
    transaction.shelf = { ...transaction.shelf };
  }
  return flow && forTheHolder(flow);
}
