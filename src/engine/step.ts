import type { Sorcerer } from '../sorcerer/sorcerer.ts';
import type { Account, Line } from './account.ts';
import type { Answer, Offer, Procedure, Question, Refusal } from './action.ts';
import { canShow, diceName } from './dice.ts';

const NOTE_LENGTH = 200;

interface SoFar {
  account: Account;
  /** The answers that the replay called for, in order. */
  used: Answer[];
}

export type Step =
  | { kind: 'refused'; refusal: Refusal }
  | ({ kind: 'asks'; question: Question } & SoFar)
  | ({ kind: 'done'; sorcerer: Sorcerer; offers?: { key: string; offers: Offer[] } } & SoFar);

/** Why `value` cannot answer the question, if it cannot. */
export function misfit(question: Question, value: number | string): string | undefined {
  const between = (least: number, most: number): string => `from ${least} to ${most}`;
  switch (question.kind) {
    case 'roll': {
      const { dice } = question;
      if (typeof value === 'number' && canShow(dice, value)) return;
      return `${diceName(dice)} cannot show ${value}: it runs ${between(dice.count, dice.count * dice.sides)}.`;
    }
    case 'amount':
      if (Number.isInteger(value) && Number(value) >= question.least && Number(value) <= question.most) return;
      return `Enter a whole number ${between(question.least, question.most)}.`;
    case 'choice':
      return question.options.some(({ id }) => id === value) ? undefined : 'That is not one of the choices.';
    case 'note':
      return `${value}`.length <= NOTE_LENGTH ? undefined : `A note holds at most ${NOTE_LENGTH} characters.`;
  }
}

/** Strikes out the harm told since the last table row. */
function withoutHarm(lines: Line[]): Line[] {
  const row = lines.findLastIndex(({ kind }) => kind === 'row');
  return lines.map((line, n) =>
    n > row && line.kind === 'text' && line.tone === 'bad' ? { ...line, tone: 'void' } : line,
  );
}

/** Replays an action over the answers so far, to its next question or its end. */
export function step(action: Procedure<Sorcerer>, answers: readonly Answer[]): Step {
  const account: Account = { title: '', lines: [] };
  const used: Answer[] = [];
  let turn = action.next();
  while (!turn.done) {
    const beat = turn.value;
    if (beat.kind === 'refusal') return { kind: 'refused', refusal: beat.refusal };
    if (beat.kind === 'head' || beat.kind === 'line' || beat.kind === 'overruled') {
      if (beat.kind === 'head') Object.assign(account, beat.head);
      else if (beat.kind === 'line') account.lines.push(beat.line);
      else account.lines = withoutHarm(account.lines);
      turn = action.next();
      continue;
    }
    const answer = answers.find(({ key }) => key === beat.key);
    if (beat.kind === 'offers') {
      const { key, offers, sorcerer } = beat;
      if (!answer || !offers.some(({ id }) => id === answer.value))
        return { kind: 'done', sorcerer, offers: { key, offers }, account, used };
    } else if (!answer || misfit(beat, answer.value)) {
      return { kind: 'asks', question: beat, account, used };
    } else if (beat.kind === 'roll') {
      const { key, label, dice } = beat;
      account.lines.push({ kind: 'die', key, label, dice, total: Number(answer.value), app: answer.app === true });
    }
    used.push(answer);
    turn = action.next(answer);
  }
  return { kind: 'done', sorcerer: turn.value, account, used };
}
