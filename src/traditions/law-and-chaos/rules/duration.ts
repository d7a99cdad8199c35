import { span } from '../../../engine/lists.ts';
import { HOUR, MINUTE, nextSunriseOrSunset } from '../../../engine/time.ts';
import { counted } from '../../../engine/words.ts';
import { nextGodday, nextSacredTime, nextTruthWeek } from '../../../games/d100/calendar.ts';
import { ROUND } from '../../../games/runequest/strike-rank.ts';
import { ruling } from '../../../sorcerer/model/in-force.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { Spell } from '../state.ts';
import { DURATION_COST } from './switches.ts';

export const USUAL_STEP_COST = 2;

/** A `timed` step is a length of time, and the others are dates. */
export const STEPS: { id: string; name: string; timed?: boolean; ends: (now: number) => number }[] = [
  { id: '10-minutes', name: '10 min', timed: true, ends: (now) => now + 10 * MINUTE },
  { id: '30-minutes', name: '30 min', timed: true, ends: (now) => now + 30 * MINUTE },
  { id: 'hour', name: '1 hour', timed: true, ends: (now) => now + HOUR },
  { id: 'yelm', name: 'until Yelm rises or sets', ends: nextSunriseOrSunset },
  { id: 'godday', name: 'until Godday', ends: nextGodday },
  { id: 'truth-week', name: 'until Truth week', ends: nextTruthWeek },
  { id: 'sacred-time', name: 'until Sacred Time', ends: nextSacredTime },
  { id: 'death', name: 'until your death', ends: () => Infinity },
  { id: 'forever', name: 'forever', ends: () => Infinity },
];

export function stepCost(sorcerer: Sorcerer | null, spell: Spell): number {
  const rule = ruling(sorcerer, DURATION_COST);
  return rule === 'printed' ? (spell.durationCost ?? USUAL_STEP_COST) : Number(rule);
}

/** What Disorder makes cannot last forever. */
const lastStep = (spell: Spell): number => STEPS.length - (spell.runes.includes('disorder') ? 2 : 1);

const stepsBought = (sorcerer: Sorcerer, spell: Spell, points: number): typeof STEPS =>
  STEPS.slice(0, 1 + Math.min(lastStep(spell), Math.floor(points / stepCost(sorcerer, spell))));

/** Rounds have no last step, so they are listed up to `most` points. */
export function durationStops(sorcerer: Sorcerer, spell: Spell, most: number): number[] {
  if (spell.lasts === 'instant') return [0];
  if (spell.lasts === 'rounds') return span(0, most);
  return span(0, lastStep(spell)).map((step) => step * stepCost(sorcerer, spell));
}

export function durationName(sorcerer: Sorcerer, spell: Spell, points: number): string {
  if (spell.lasts === 'rounds') return counted(points + 1, 'round');
  return spell.lasts === 'instant' ? 'instant' : (stepsBought(sorcerer, spell, points).at(-1)?.name ?? '');
}

export function lastingText(sorcerer: Sorcerer, spell: Spell, points: number): string[] {
  if (spell.lasts === 'instant') return [];
  const timed = spell.lasts === 'rounds' || stepsBought(sorcerer, spell, points).at(-1)?.timed;
  return [`${timed ? 'for ' : ''}${durationName(sorcerer, spell, points)}`];
}

/** What the points buy, whatever a step may come to cost: a step's id, or a number of rounds. */
export const durationBought = (sorcerer: Sorcerer, spell: Spell, points: number): string =>
  spell.lasts === 'rounds' ? `${points + 1}` : (stepsBought(sorcerer, spell, points).at(-1)?.id ?? '');

export function priceOfDuration(sorcerer: Sorcerer, spell: Spell, bought = ''): number {
  if (spell.lasts === 'rounds') return (Number(bought) || 1) - 1;
  const step = spell.lasts === 'instant' ? 0 : STEPS.findIndex(({ id }) => id === bought);
  return Math.max(0, Math.min(step, lastStep(spell))) * stepCost(sorcerer, spell);
}

/** In seconds or, where no date ends it, in words. A calendar step never ends before a cheaper step would. */
export function lengthOf(sorcerer: Sorcerer, spell: Spell, points: number): number | string {
  const now = sorcerer.play.clock;
  if (spell.lasts === 'rounds') return (points + 1) * ROUND;
  const end = Math.max(...stepsBought(sorcerer, spell, points).map(({ ends }) => ends(now)));
  return end === Infinity ? durationName(sorcerer, spell, points) : end - now;
}
