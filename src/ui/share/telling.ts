import type { Account } from '../../worker/types.ts';
import { numberText } from '../controls/draft/numbers.ts';

export interface Shared {
  account: Account;
  /** These are told as well. By default they are the rolls that had a number to beat. */
  details?: string[];
}

/** The line and the picture both say this. */
export interface Telling extends Pick<Account, 'title' | 'verdict' | 'runes'> {
  who: string;
  headline: string;
  details: string[];
}

const MOST_ROLLS = 3;

function rollIn({ lines }: Account): string[] {
  const rolls = lines.flatMap((line) =>
    line.kind === 'die' && line.target !== undefined ? { ...line, target: line.target } : [],
  );
  return rolls
    .slice(0, MOST_ROLLS)
    .map(
      ({ label, total, target, dice }) =>
        `${rolls.length > 1 ? `${label}: rolled` : 'Rolled'} ${total} against ${numberText(target)}${dice.sides === 100 ? '%' : ''}`,
    );
}

/** With no headline, the last thing that it said is how it came out. */
export const headlineOf = ({ headline, lines }: Account): string =>
  headline ?? lines.flatMap((line) => (line.kind === 'text' && line.tone !== 'void' ? line.text : [])).at(-1) ?? '';

export function tellingOf(who: string, { account, details = rollIn(account) }: Shared): Telling {
  const { title, verdict, runes } = account;
  // The headline of plain dice names them, and has their total in it.
  if (verdict?.total) return { who, title: 'Dice', runes, details, headline: headlineOf(account) };
  return { who, title, runes, details, verdict, headline: headlineOf(account) };
}

export const lineOf = ({ who, title, verdict, headline, details }: Telling): string =>
  [`${who}: ${title}`, verdict?.text, headline, ...details]
    .flatMap((text) => (text ? text.replace(/(?<![.!?])$/, '.') : []))
    .join(' ')
    .replace(/\s+/g, ' ');
