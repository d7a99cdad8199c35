import { type Answer, settlesHarm } from '../../engine/action.ts';
import { MOST_DICE } from '../../engine/dice.ts';
import { read } from '../../engine/schema.ts';
import { misfit, type Step } from '../../engine/step.ts';
import { type OpenAction, openAction } from '../../formats/journal.ts';
import type { Intent } from '../../sorcerer/tradition.ts';
import { rollDice } from '../dice.ts';
import { readWithTrace, type Trace } from '../storage/entries.ts';
import { changedParts, type Seat } from '../storage/records.ts';
import { save } from '../storage/save.ts';
import { type Desk, mustBeFree, Refused } from '../storage/transaction.ts';
import { RULES_VERSION } from '../traditions.ts';
import { askingFlow, diceIn, type Flow, notAmong, openFlow, replay } from './flow.ts';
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

async function reopen({ transaction }: Desk, seat: Seat, n: number): Promise<[OpenAction, Trace]> {
  const [entry, trace] = await readWithTrace(transaction, seat.slot, n);
  if (newest(seat) !== n || !entry || trace?.rules !== RULES_VERSION)
    throw new Refused('Only the latest action can be changed. Undo what came after it first.');
  const { intent, answers, rules, parts } = trace;
  const dice = [...entry.struck, ...diceIn(entry.account)];
  return [{ intent, answers, rules, title: entry.account.title, dice, amends: { entry: n, before: parts } }, trace];
}

/** Later dice stay, and are used again if they are still asked for. Harm must be agreed to afresh. */
const without = (open: OpenAction, key: string): OpenAction => ({
  ...open,
  answers: open.answers.filter((answer) => answer.key !== key && !settlesHarm(answer)),
});

async function prepare(desk: Desk, seat: Seat, start?: Start): Promise<OpenAction> {
  const { open } = seat.head;
  if (open && start?.kind === 'restart') return { ...open, answers: [], rules: RULES_VERSION };
  if (open && (!start || start.kind === 'correct')) {
    if (openFlow(seat, open).state === 'stale')
      throw new Refused('The rules have changed since this began. Redo or abandon it.');
    return start ? without(open, start.key) : open;
  }
  mustBeFree(desk);
  if (start?.kind === 'new') return { intent: start.intent, answers: [], rules: RULES_VERSION, title: '', dice: [] };
  if (!start || start.kind === 'restart' || start.entry === undefined)
    throw new Refused('That action is already finished.');
  const [reopened, { offers }] = await reopen(desk, seat, start.entry);
  if (start.kind === 'correct') return without(reopened, start.key);
  if (!offers?.offers.some(({ id }) => id === start.offer)) throw new Refused('That has already been rolled.');
  return { ...reopened, answers: [...reopened.answers, { key: offers.key, value: start.offer }] };
}

function advance(seat: Seat, open: OpenAction): Exclude<Step, { kind: 'refused' }> {
  const next = replay(seat, open);
  if (next.kind === 'refused') throw new Refused(next.refusal);
  if (next.kind === 'asks' && next.question.kind === 'roll' && next.question.dice.count > MOST_DICE)
    throw new Refused('That would take over 10,000 dice, the most in one roll.');
  return next;
}

/** The first question of something that has not begun. Until it is answered, nothing is stored. */
export async function peek(desk: Desk, seat: Seat, start: Start): Promise<Flow | undefined> {
  const open = await prepare(desk, seat, start);
  const next = advance(seat, open);
  return next.kind === 'asks' ? askingFlow(next, open) : undefined;
}

export async function play(desk: Desk, seat: Seat, { start, reply, run }: Move): Promise<Flow | undefined> {
  let open = await prepare(desk, seat, start);
  let next = advance(seat, open);
  if (next.kind === 'asks' && !reply && start?.kind !== 'restart') return askingFlow(next, open);

  for (let given = reply; given && next.kind === 'asks'; ) {
    const { question } = next;
    if (given.key !== undefined && given.key !== question.key)
      throw new Refused('That question has already been answered.');
    const app = given.value === undefined;
    const value = given.value ?? (question.kind === 'roll' ? rollDice(question.dice, desk.entropy) : undefined);
    if (value === undefined) break;
    const wrong = misfit(question, value);
    if (wrong) throw new Refused(wrong);
    const answer = { key: question.key, value, app, modifier: given.modifier };
    open = { ...open, answers: [...open.answers.filter(({ key }) => key !== answer.key), answer] };
    next = advance(seat, open);
    given = app && next.kind === 'asks' && next.question.kind === 'roll' && next.question.follows ? {} : undefined;
  }

  open = { ...open, title: next.account.title, dice: [...open.dice, ...notAmong(diceIn(next.account), open.dice)] };
  if (next.kind === 'asks') {
    save(desk, seat, { open: read(openAction, { ...open, rules: RULES_VERSION }, 'That cannot be saved') });
    return askingFlow(next, open);
  }
  const idle = !seat.head.open && !next.account.lines.length && !changedParts(seat.sorcerer, next.sorcerer).length;
  return idle ? undefined : record(desk, seat, open, next, run);
}
