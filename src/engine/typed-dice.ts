import { type Dice, d, diceName } from './dice.ts';
import { signed, typedNumber } from './words.ts';

const MOST_AT_ONCE = 100;
const MOST_KINDS = 5;

export const DICE_LIMITS = `Write dice as 2d6 or 1d8+1d4−1: up to ${MOST_KINDS} kinds, ${MOST_AT_ONCE} of each, with 2 to 999 sides.`;
export const ONE_THROW = `Write the dice as 2d6, 1d6+1 or a plain number: up to ${MOST_AT_ONCE} dice, with 2 to 999 sides.`;

export interface TypedDice {
  throws: { dice: Dice; sign: 1 | -1 }[];
  plus: number;
}

/** "2d6+1", "d%", "3d" or "1d8 1d4". In a link a plus becomes a space, so a space between terms is a plus. */
export function readDice(text: string): TypedDice | undefined {
  const clean = typedNumber(text)
    .replace(/[−–]/g, '-')
    .toLowerCase()
    .trim()
    .replace(/\s*([+-])\s*/g, '$1')
    .replace(/^(\d+)\s+(?=d)/, '$1')
    .replace(/\s+/g, '+');
  const read: TypedDice = { throws: [], plus: 0 };
  for (const part of clean.split(/(?=[+-])/)) {
    const [whole, minus, flat, count, sides] = /^(?:\+|(-))?(?:(\d{1,4})|(\d*)d(\d*|%))$/.exec(part) ?? [];
    const sign = minus ? -1 : 1;
    if (!whole || (!flat && !count && !sides)) return;
    if (flat) read.plus += sign * Number(flat);
    else read.throws.push({ dice: d(Number(count || 1), sides === '%' ? 100 : Number(sides || 6)), sign });
  }
  const fits = ({ dice }: TypedDice['throws'][number]): boolean =>
    dice.count >= 1 && dice.count <= MOST_AT_ONCE && dice.sides >= 2 && dice.sides <= 999;
  return read.throws.length <= MOST_KINDS && read.throws.every(fits) && Math.abs(read.plus) <= 9999 ? read : undefined;
}

export function oneThrow(text: string): { dice: Dice; plus: number } | undefined {
  const read = readDice(text);
  const [first, second] = read?.throws ?? [];
  if (!read || second || (first ? first.sign < 0 : read.plus <= 0)) return;
  return { dice: first?.dice ?? d(0, 6), plus: read.plus };
}

export const writeDice = ({ throws, plus }: TypedDice): string =>
  `${throws.map(({ dice, sign }) => `${sign < 0 ? '−' : '+'}${diceName(dice)}`).join('')}${plus ? signed(plus) : ''}`.replace(
    /^\+/,
    '',
  );
