import { head, type Procedure, rollRaw, show } from '../../kit/action.ts';
import { D100 } from '../../kit/dice.ts';
import { plus, type Sum } from '../../kit/sum.ts';
import { figure } from '../../kit/words.ts';
import { type Level, succeeded, TONE } from '../runequest/success.ts';

/** A critical is a tenth of the chance, and there is no special. */
export function legendLevel(chance: number, roll: number): Level {
  if (roll > 95 || roll > Math.max(5, chance)) return roll >= (chance >= 100 ? 100 : 99) ? 'Fumble' : 'Failure';
  return roll <= Math.ceil(chance / 10) ? 'Critical' : 'Success';
}

export function* skillTest(key: string, label: string, chance: Sum): Procedure<boolean> {
  const { total, modifiers } = yield* rollRaw({ key, label, dice: D100, hint: `${figure(chance.total)}%` });
  const modified = plus(chance, ...modifiers);
  const level = legendLevel(modified.total, total);
  yield show(label, modified, '%');
  yield head({ verdict: { text: level, tone: TONE[level] } });
  return succeeded(level);
}
