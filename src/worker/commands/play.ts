import type { Answer } from '../../engine/action.ts';
import { settlesHarm } from '../../engine/action.ts';
import { MOST_DICE } from '../../engine/dice.ts';
import { read } from '../../engine/schema.ts';
import type { Step } from '../../engine/step.ts';
import { misfit } from '../../engine/step.ts';
import type { OpenAction } from '../../formats/journal.ts';
import { openAction } from '../../formats/journal.ts';
import type { Intent } from '../../sorcerer/tradition.ts';
import { rollDice } from '../dice.ts';
import type { UndoRecord } from '../storage/entries.ts';
import { readWithUndoRecord } from '../storage/entries.ts';
import type { Save } from '../storage/records.ts';
import { changedParts } from '../storage/records.ts';
import { writeSave } from '../storage/save.ts';
import type { Transaction } from '../storage/transaction.ts';
import { mustBeFree, Refused } from '../storage/transaction.ts';
import { RULES_VERSION } from '../traditions.ts';
import type { Flow } from './flow.ts';
import { askingFlow, diceIn, notAmong, openFlow, replay } from './flow.ts';
import { newest, record } from './journal.ts';

/** How a stretch of questions begins. With none, the open action carries on. */
export type Start =
  | { kind: 'new'; intent: Intent }
  | { kind: 'offer'; entry: number; offer: string }
  /** Enter a die again, in the newest entry or else in the open action. */
  | { kind: 'correct'; entry?: number; key: string }
  /** Start a stale action over. */
  | { kind: 'restart' };

/** An answer with no value asks the app to roll. One with no key is for whatever is asked first. */
export type Reply = Partial<Omit<Answer, 'app'>>;

export interface Move {
  start?: Start;
  reply?: Reply;
  /** Taps that share this become one journal entry. */
  run?: string;
}

async function reopen({ records }: Transaction, save: Save, n: number): Promise<[OpenAction, UndoRecord]> {
  const [entry, undoRecord] = await readWithUndoRecord(records, save.slot, n);
  if (newest(save) !== n || !entry || undoRecord?.rules !== RULES_VERSION)
    throw new Refused('Only the latest action can be changed. Undo what came after it first.');
  const { intent, answers, rules, parts } = undoRecord;
  const dice = [...entry.struck, ...diceIn(entry.account)];
  return [
    { intent, answers, rules, title: entry.account.title, dice, amends: { entry: n, before: parts } },
    undoRecord,
  ];
}

/** Later dice stay, and are used again if they are still asked for. Harm must be agreed to afresh. */
const without = (open: OpenAction, key: string): OpenAction => ({
  ...open,
  answers: open.answers.filter((answer) => answer.key !== key && !settlesHarm(answer)),
});

async function prepare(transaction: Transaction, save: Save, start?: Start): Promise<OpenAction> {
  const { open } = save.head;
  if (open && start?.kind === 'restart') return { ...open, answers: [], rules: RULES_VERSION };
  if (open && (!start || start.kind === 'correct')) {
    if (openFlow(save, open).state === 'stale')
      throw new Refused('The rules have changed since this began. Redo or abandon it.');
    return start ? without(open, start.key) : open;
  }
  mustBeFree(transaction);
  if (start?.kind === 'new') return { intent: start.intent, answers: [], rules: RULES_VERSION, title: '', dice: [] };
  if (!start || start.kind === 'restart' || start.entry === undefined)
    throw new Refused('That action is already finished.');
  const [reopened, { offers }] = await reopen(transaction, save, start.entry);
  if (start.kind === 'correct') return without(reopened, start.key);
  if (!offers?.offers.some(({ id }) => id === start.offer)) throw new Refused('That has already been rolled.');
  return { ...reopened, answers: [...reopened.answers, { key: offers.key, value: start.offer }] };
}

function advance(save: Save, open: OpenAction): Exclude<Step, { kind: 'refused' }> {
  const next = replay(save, open);
  if (next.kind === 'refused') throw new Refused(next.refusal);
  if (next.kind === 'asks' && next.question.kind === 'roll' && next.question.dice.count > MOST_DICE)
    throw new Refused('That would take over 10,000 dice, the most in one roll.');
  return next;
}

/** The first question of something that has not begun. Until it is answered, nothing is stored. */
export async function peek(transaction: Transaction, save: Save, start: Start): Promise<Flow | undefined> {
  const open = await prepare(transaction, save, start);
  const next = advance(save, open);
  return next.kind === 'asks' ? askingFlow(next, open) : undefined;
}

export async function play(
  transaction: Transaction,
  save: Save,
  { start, reply, run }: Move,
): Promise<Flow | undefined> {
  let open = await prepare(transaction, save, start);
  let next = advance(save, open);
  if (next.kind === 'asks' && !reply && start?.kind !== 'restart') return askingFlow(next, open);

  for (let given = reply; given && next.kind === 'asks'; ) {
    const { question } = next;
    if (given.key !== undefined && given.key !== question.key)
      throw new Refused('That question has already been answered.');
    const app = given.value === undefined;
    const value = given.value ?? (question.kind === 'roll' ? rollDice(question.dice, transaction.entropy) : undefined);
    if (value === undefined) break;
    const wrong = misfit(question, value);
    if (wrong) throw new Refused(wrong);
    const answer = { key: question.key, value, app, modifier: given.modifier };
    open = { ...open, answers: [...open.answers.filter(({ key }) => key !== answer.key), answer] };
    next = advance(save, open);
    given = app && next.kind === 'asks' && next.question.kind === 'roll' && next.question.follows ? {} : undefined;
  }

  open = { ...open, title: next.account.title, dice: [...open.dice, ...notAmong(diceIn(next.account), open.dice)] };
  if (next.kind === 'asks') {
    writeSave(transaction, save, { open: read(openAction, { ...open, rules: RULES_VERSION }, 'That cannot be saved') });
    return askingFlow(next, open);
  }
  const idle = !save.head.open && !next.account.lines.length && !changedParts(save.sorcerer, next.sorcerer).length;
  return idle ? undefined : record(transaction, save, open, next, run);
}
