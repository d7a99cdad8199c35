import type { Account, Entered, Line } from './account.ts';
import { type Answer, type Offer, type Procedure, type Question, taking } from './action.ts';
import { canShow, diceName } from './dice.ts';
import { equal } from './equal.ts';
import type { Refusal } from './refusal.ts';
import { capital } from './words.ts';

const NOTE_LENGTH = 200;

interface SoFar {
  account: Account;
  /** The answers that the replay called for, in order. */
  used: Answer[];
}

export type Step<State> =
  | { kind: 'refused'; refusal: Refusal }
  | ({ kind: 'asks'; question: Question } & SoFar)
  | ({ kind: 'done'; state: State; offers: Offer[] } & SoFar);

/** Why `value` cannot answer the question, if it cannot. */
export function misfit(question: Question, value: number | string): string | undefined {
  const between = (least: number, most: number): string => `from ${least} to ${most}`;
  if (question.instead?.some(({ id }) => id === value)) return;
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
    case 'note': {
      const { most = NOTE_LENGTH, required } = question;
      if (required && !`${value}`.trim()) return 'Type an answer first.';
      return `${value}`.length <= most ? undefined : `That can be at most ${most} characters.`;
    }
  }
}

const struckFrom = (first: number, lines: Line[]): Line[] =>
  lines.map((line, n) => (n >= first && line.kind === 'text' ? { ...line, tone: 'void' } : line));

function answerTo(question: Question, answers: readonly Answer[]): Answer | undefined {
  const answer = answers.find(({ key }) => key === question.key);
  const otherDice = question.kind === 'roll' && answer?.dice && !equal(answer.dice, question.dice);
  return answer && !otherDice && !misfit(question, answer.value) ? answer : undefined;
}

function entered(question: Question, { value, app, modifier }: Answer): Entered {
  const { key, label, hint, instead = [] } = question;
  const picked = [...(question.kind === 'choice' ? question.options : []), ...instead].find(({ id }) => id === value);
  if (picked || question.kind !== 'roll') return { kind: 'answer', key, label, text: picked?.label ?? `${value}` };
  const { dice, target } = question;
  return {
    kind: 'die',
    key,
    label,
    dice,
    total: Number(value),
    app: app === true,
    ...(target !== undefined && { target: target + (modifier?.value ?? 0) }),
    ...(hint && { hint }),
  };
}

/** A highlight that ends in a colon heads those after it, and is left out if there are none. */
function headlineOf(highlights: string[]): string {
  const isHeading = (text = ':'): boolean => text.endsWith(':');
  const kept = highlights.filter((text, n) => !(isHeading(text) && isHeading(highlights[n + 1])));
  return capital(
    kept
      .map((text, n) => (!n ? text : isHeading(text) ? `; ${text}` : isHeading(kept[n - 1]) ? ` ${text}` : `, ${text}`))
      .join(''),
  );
}

/** Replays an action over the answers so far, to its next question or its end. */
export function step<State>(action: Procedure<State>, answers: readonly Answer[]): Step<State> {
  const account: Account = { title: '', lines: [] };
  const used: Answer[] = [];
  const highlights: string[] = [];
  const soFar = (): SoFar => ({
    account: highlights.length ? { ...account, headline: headlineOf(highlights) } : account,
    used,
  });
  let harmFrom = { line: 0, highlight: 0 };
  let turn = action.next();
  while (!turn.done) {
    const beat = turn.value;
    let answer: Answer | undefined;
    if (beat.kind === 'refusal') return { kind: 'refused', refusal: beat.refusal };
    if (beat.kind === 'head') Object.assign(account, beat.head);
    else if (beat.kind === 'line') account.lines.push(beat.line);
    else if (beat.kind === 'highlight') highlights.push(beat.text);
    else if (beat.kind === 'harm-begins') harmFrom = { line: account.lines.length, highlight: highlights.length };
    else if (beat.kind === 'harm-overruled') {
      account.lines = struckFrom(harmFrom.line, account.lines);
      highlights.splice(harmFrom.highlight, Infinity, 'overruled by the GM');
    } else if (beat.kind === 'offers') {
      answer = answers.find(({ key }) => beat.offers.some(({ id }) => taking(id).key === key));
      if (!answer) return { kind: 'done', state: beat.state as State, offers: beat.offers, ...soFar() };
    } else {
      answer = answerTo(beat, answers);
      if (!answer) return { kind: 'asks', question: beat, ...soFar() };
      account.lines.push(entered(beat, answer));
    }
    if (answer) used.push(answer);
    turn = answer ? action.next(answer) : action.next();
  }
  return { kind: 'done', state: turn.value, offers: [], ...soFar() };
}
