import { odds } from '../../../engine/dice.ts';
import { plus, type Sum, sum, type Term, term } from '../../../engine/sum.ts';
import type { Resistance } from '../spells/listing.ts';
import { gradeOf, type Judge, oddsAt, succeeded, THREE_DICE } from './success.ts';

export const CONTEST_CAP = 16;
/** Against the living, skill counts only up to 16, or to their resistance. */
export const ruleOf16 = (skill: number, resistance: number): Term =>
  term('rule of 16', Math.min(0, Math.max(CONTEST_CAP, resistance) - skill), 'resisting');

/** A tie is resisted, so the subject must succeed by as much as the caster did. */
export const toBeat = (own: Sum, margin: number, label = 'their margin'): Sum =>
  plus(own, term(label, -margin, 'resisting'));

export const judgeResisting: Judge = (target, roll) => (roll <= Math.min(target, 16) ? 'Success' : 'Failure');

/** A spell that fails of itself has no margin. */
export const marginAt = (skill: number, roll: number): number | undefined =>
  succeeded(gradeOf(skill, roll)) ? Math.max(0, skill - roll) : undefined;

/** What a subject with this figure must roll, against a spell roll that was made. */
export function toResist(
  { figure: name, bonus, living }: Resistance,
  theirs: number,
  skill: number,
  roll: number,
): Sum {
  const own = sum(term(name ?? 'resistance', theirs, 'resisting'), term('this spell', bonus));
  const cap = living ? ruleOf16(skill, own.total).value : 0;
  const target = toBeat(own, Math.max(0, skill + cap - roll), cap ? 'your margin (rule of 16)' : 'your margin');
  return plus(target, term('as 17 always fails,', Math.min(0, 16 - target.total)));
}

/** The odds that a spell is both cast and not resisted. A critical success cannot be. */
export const oddsOfOvercoming = (resistance: Resistance, theirs: number, skill: number): number =>
  odds(THREE_DICE, (roll) => {
    const grade = gradeOf(skill, roll);
    if (grade !== 'Success') return grade === 'Critical success';
    return 1 - oddsAt(toResist(resistance, theirs, skill, roll).total, judgeResisting);
  });
