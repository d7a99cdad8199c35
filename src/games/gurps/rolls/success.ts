import type { Outcome } from '../../../engine/account.ts';
import { type Beat, conclude, type Procedure, type Roll, rollRaw, say, show } from '../../../engine/action.ts';
import { type Dice, d, odds } from '../../../engine/dice.ts';
import { band, chanceFrom, type RollForecast } from '../../../engine/forecast.ts';
import { span } from '../../../engine/lists.ts';
import { TONES } from '../../../engine/outcome.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { plus, type Sum } from '../../../engine/sum.ts';
import { totalsOf } from '../../../engine/table.ts';
import { numberText, percent } from '../../../engine/words.ts';

export const THREE_DICE: Dice = d(3, 6);
export const LEAST_SKILL = 3;

const GRADES = ['Critical success', 'Success', 'Failure', 'Critical failure'] as const;
export type Grade = (typeof GRADES)[number];

const COUNTS: Record<Grade, Outcome['counts']> = {
  'Critical success': 'critical',
  Success: 'success',
  Failure: 'failure',
  'Critical failure': 'fumble',
};

export const outcomeOf = (level: Grade): Outcome => ({ level, counts: COUNTS[level] });

export type Judge = (skill: number, roll: number) => Grade;

export const gradeOf: Judge = (skill, roll) => {
  if (skill < LEAST_SKILL) return 'Failure';
  if (roll <= 4 || (roll === 5 && skill >= 15) || (roll === 6 && skill >= 16)) return 'Critical success';
  if (roll === 18 || (roll === 17 && skill <= 15) || roll >= skill + 10) return 'Critical failure';
  return roll <= Math.min(skill, 16) ? 'Success' : 'Failure';
};

export const succeeded = (grade: Grade): boolean => grade === 'Success' || grade === 'Critical success';

// A long Cast list asks for the same few skills thousands of times.
const knownOdds = new Map<Judge, Map<number, number>>();

export function oddsAt(skill: number, judge = gradeOf): number {
  const known = knownOdds.get(judge) ?? new Map<number, number>();
  const share = known.get(skill) ?? odds(THREE_DICE, (roll) => succeeded(judge(skill, roll)));
  knownOdds.set(judge, known.set(skill, share));
  return share;
}

export function tooLow({ total }: Sum): Refusal[] {
  const why = `The target is ${numberText(total)}, and there is no roll under ${LEAST_SKILL}. A GM modifier can raise it.`;
  return total < LEAST_SKILL ? [{ why, allowable: false, topic: '3d6' }] : [];
}

export const verdict = (grade: Grade): Beat => conclude(outcomeOf(grade));

export interface Rolled {
  grade: Grade;
  target: number;
  roll: number;
}

export function* attempt(
  question: Pick<Roll, 'key' | 'label' | 'follows' | 'modified'>,
  skill: Sum,
  judge = gradeOf,
): Procedure<Rolled> {
  yield show(question.label, skill);
  if (skill.total < LEAST_SKILL) {
    yield say(`There is no roll under ${LEAST_SKILL}, so it fails.`);
    return { grade: 'Failure', target: skill.total, roll: LEAST_SKILL };
  }
  const { total, modifiers } = yield* rollRaw({ ...question, dice: THREE_DICE, target: skill.total });
  const target = plus(skill, ...modifiers);
  if (modifiers.length) yield show(question.label, target);
  return { grade: judge(target.total, total), target: target.total, roll: total };
}

export function forecastRoll(target: Sum, judge = gradeOf): RollForecast {
  const bands = GRADES.map((name) => {
    const rolls = span(3, 18).filter((roll) => judge(target.total, roll) === name);
    const share = odds(THREE_DICE, (roll) => rolls.includes(roll));
    const dice = rolls[0] ? totalsOf({ from: rolls[0], to: Math.max(...rolls) }) : '';
    return band(name, TONES[COUNTS[name]], share, dice);
  });
  const possible = target.total >= LEAST_SKILL;
  const criticals = `critical ${bands[0]?.dice} · critical failure ${bands[3]?.dice}`;
  return {
    ...chanceFrom(target, possible),
    odds: bands,
    ranges: possible ? `${percent(oddsAt(target.total, judge))} · ${criticals}` : 'no roll',
  };
}

export const oddsText = ({ chance, ranges }: RollForecast): string =>
  chance === undefined ? 'No roll' : `${chance} or less: ${ranges}`;
