import type { Fact } from './facts.ts';
import { fact } from './facts.ts';
import type { Item } from './items.ts';

// What the d100 dialects share.

/** The number with a percent sign, or else the last bare one, or else one in parentheses. */
export const percentIn = ({ numerals }: Item): number | undefined =>
  (
    numerals.find(({ percent }) => percent) ??
    numerals.findLast(({ wrap }) => !wrap) ??
    numerals.find(({ wrap }) => wrap === '(')
  )?.value;

export const withoutRune = (name: string): string => name.replace(/^rune(of)?|rune$/, '');

export const oneOf = <T extends string>(options: readonly T[], { notes }: Item): T | undefined =>
  options.find((option) =>
    notes.some((note) =>
      note
        .toLowerCase()
        .split(/\s*,\s*/)
        .includes(option),
    ),
  );

/** "(Mastery + Fire)" after a spell's name. */
export const runesNoted = ({ notes }: Item): string[] =>
  notes
    .find((note) => note.includes('+'))
    ?.split('+')
    .map((name) => name.trim())
    .filter(Boolean) ?? [];

export const noteOf = (names: string[]): string => `(${names.join(' + ')}${names.length < 2 ? ' +' : ''})`;

export function percentFact(
  key: string,
  label: string,
  item: Item,
  apply: Fact['apply'],
  remark?: string,
): Fact[] | undefined {
  const [base, added] = item.numerals.filter(({ wrap }) => !wrap);
  // "40+5%" may be 45, or 40 with a bonus that the app adds itself.
  if (base && added?.sign === '+' && item.numerals.every(({ percent }, n) => !percent || n < 2))
    return [base.value, base.value + added.value].map((each) => fact(key, label, each, item, apply, remark));
  const value = percentIn(item);
  return value === undefined ? undefined : [fact(key, label, value, item, apply, remark)];
}
