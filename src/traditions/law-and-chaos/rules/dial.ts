import { d } from '../../../engine/dice.ts';
import { span, unique } from '../../../engine/lists.ts';
import { counted, typedNumber } from '../../../engine/words.ts';
import type { DiceRoll } from '../../../sorcerer/casting/spell-dice.ts';
import type { Dial, Scale } from '../state.ts';

export const leastPoints = (dial: Dial): number =>
  dial.kind === 'scale' ? dial.least : Math.min(...dial.tiers.map(({ points }) => points));

export const mostPoints = (dial: Dial): number =>
  dial.kind === 'scale' ? Infinity : Math.max(...dial.tiers.map(({ points }) => points));

export const amountAt = ({ least, first, per, gain }: Scale, points: number): number =>
  points < least ? 0 : first + gain * Math.floor((points - least) / per);

/** The fewest points that give so much. */
export const pointsFor = ({ least, first, per, gain }: Scale, amount: number): number =>
  least + per * Math.ceil(Math.max(0, amount - first) / gain);

const SINGULARS: Record<string, string> = { berries: 'berry', people: 'person' };
const ONE_OF_MANY = /(?<=\b1 )(?:(cubic metre|square mile|cube|other)s|berries|people)\b/;

export function gives(dial: Dial, points: number): string {
  if (points < leastPoints(dial)) return 'nothing';
  if (dial.kind === 'scale')
    return dial.unit
      .replaceAll('#', `${amountAt(dial, points)}`)
      .replace(ONE_OF_MANY, (many, one) => one ?? SINGULARS[many]);
  const best = Math.max(...dial.tiers.map((tier) => tier.points).filter((price) => price <= points));
  return dial.tiers.find((tier) => tier.points === best)?.gives ?? 'nothing';
}

// "2d6", with any "+2" that is not the start of more dice.
const DICE = /(\d+) ?d(\d{1,3})(?!\d)(?: ?([-+−–]) ?(\d{1,4})(?!\d| ?d\d))?/i;

/** The dice in what a dial gives. Whatever else it says stays beside their total. */
export function diceAt(dial: Dial, points: number): DiceRoll | undefined {
  const reading = gives(dial, points).replace(/[０-９＋－ｄＤ]/g, typedNumber);
  const [written = '', count, sides, sign, amount] = DICE.exec(reading) ?? [];
  if (!(Number(count) > 0 && Number(sides) > 1)) return;
  const text = (dial.kind === 'scale' && dial.rolled) || `${dial.name}: ${reading.replace(written, '#')}.`;
  const plus = Number(amount ?? 0) * (sign === '+' ? 1 : -1);
  return { label: dial.name, dice: d(Number(count), Number(sides)), ...(plus && { plus }), text };
}

/** The prices at which the dial gives something new, up to `most` points. */
export function stopsOf(dial: Dial, most: number): number[] {
  if (dial.kind === 'scale')
    return span(0, Math.floor((most - dial.least) / dial.per)).map((n) => dial.least + n * dial.per);
  return dial.tiers
    .map(({ points }) => points)
    .filter((points) => points <= most)
    .sort((a, b) => a - b);
}

export function priceOf(dial: Dial): string {
  if (dial.kind === 'tiers')
    return dial.tiers.map(({ points, gives }) => `${gives} for ${counted(points, 'point')}`).join('; ');
  const first = `${gives(dial, dial.least)} ${dial.least ? `for ${counted(dial.least, 'point')}` : 'for nothing'}`;
  return `${first}, ${gives(dial, dial.least + dial.per)} for ${dial.least + dial.per}, and so on`;
}

export function faultIn(dial: Dial): string | undefined {
  const readings = dial.kind === 'scale' ? [dial.unit] : dial.tiers.map((tier) => tier.gives);
  if (![dial.name, ...readings].every((text) => text.trim())) return 'Say what the points buy, and how much of it.';
  if (readings.some((text) => /[#\d]d0*[01](?!\d)/i.test(text)))
    return `A die of ${dial.name} needs two sides or more.`;
  if (dial.kind === 'scale' && !dial.unit.includes('#'))
    return `Put # where the amount goes in what ${dial.name} gives, as in #d6 or # m.`;
  if (dial.kind === 'tiers' && unique(dial.tiers.map(({ points }) => points)).length < dial.tiers.length)
    return `Two prices of ${dial.name} are the same, so only one could be bought.`;
}
