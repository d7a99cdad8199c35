import { Unreadable } from '../engine/schema.ts';
import { typedNumber } from '../engine/words.ts';

const MOST_CHARACTERS = 200_000;
const MOST_LINES = 5000;

export interface Line {
  /** From 1, as an editor counts. */
  n: number;
  typed: string;
  /** What it says as a note, without a table's or a list's marks. */
  said: string;
  /** What is still to be read of it. Each step of the reading may rewrite this. */
  text: string;
  /** It has been accounted for, and holds no entry. */
  role?: 'name' | 'rules' | 'title' | 'heading' | 'note';
}

const tidy = (text: string): string =>
  text
    .replace(/[\u00a0\u2007\u2009\u202f]/g, ' ')
    .replace(/[\u200b\u200c\ufeff\u00ad]|\u200d(?!\p{Extended_Pictographic})/gu, '')
    .replace(/[０-９％]/g, typedNumber)
    .normalize('NFC');

export const withoutMarkup = (line: string): string =>
  line
    .replace(/\*\*/g, '')
    .replace(/^[\s#•*>-]+/, '')
    .trim();

export const isBlank = (text: string): boolean => !/[\p{L}\d]/u.test(text);

export function mustBeShort(text: string): void {
  if (text.length > MOST_CHARACTERS)
    throw new Unreadable('This is over 200,000 characters, far more than a character sheet.');
  if (text.split(/\r\n?|\n/).length > MOST_LINES)
    throw new Unreadable('This is over 5,000 lines, far more than a character sheet.');
}

/** Export puts "Note:" before each line of the notes, so that nothing in them is read as a figure. */
export function linesOf(text: string): Line[] {
  return tidy(text)
    .split(/\r\n|[\r\n\u2028]/)
    .map((typed, at): Line => {
      const note = /^Note:(?: (.*)|$)/.exec(typed);
      if (note) return { n: at + 1, typed, said: note[1] ?? '', text: '', role: 'note' };
      return { n: at + 1, typed, said: withoutMarkup(typed), text: typed.replace(/(?<=\d)[.,]0+(?= ?%)/g, '') };
    });
}
