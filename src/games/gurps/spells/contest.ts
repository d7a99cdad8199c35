import * as v from 'valibot';
import { highlight, type Procedure, say } from '../../../engine/action.ts';
import { Count, ShortText } from '../../../engine/schema.ts';
import { followUp } from '../../../sorcerer/casting/follow-ups.ts';
import type { Person } from '../../../sorcerer/model/state.ts';
import { rollOnFigure } from '../../../sorcerer/people/meeting.ts';
import { subject } from '../../../sorcerer/people/people.ts';
import { hasName } from '../../../sorcerer/people/target.ts';
import { judgeResisting, toResist } from '../rolls/quick-contest.ts';
import { attempt, succeeded } from '../rolls/success.ts';
import { readResistance } from './listing.ts';
/** A spell roll that was made, and what the book says resists it. */
export const contest = followUp({
  of: 'gurps',
  action: 'contest',
  input: v.strictObject({ skill: Count, roll: Count, resist: ShortText }),
  decides: true,
  label: ({ resist }) => `Overcome ${resist}`,
  aimed: () => true,
  *roll(key, caster, { skill, roll, resist }, { on }) {
    const resisted = readResistance(resist) ?? { bonus: 0, living: true };
    function* overcomes(theirs: number): Procedure<boolean> {
      const question = { key: `${key}:roll`, label: `${subject(on)} resists`, follows: true };
      return !succeeded((yield* attempt(question, toResist(resisted, theirs, skill, roll), judgeResisting)).grade);
    }
    // Only a plain figure is worth remembering.
    const wanted: [Person | undefined, string] = resisted.figure
      ? [on, resisted.figure]
      : [undefined, `resistance (${resist})`];
    const [sorcerer, won] = yield* rollOnFigure(`${key}:figure`, caster, wanted, ['it worked', 'it didn’t'], overcomes);
    yield highlight(won ? 'it gets through' : hasName(on) ? `${on.name} resists` : 'resisted');
    if (!won) yield say('The spell does nothing, and its energy is spent.', 'bad');
    return { sorcerer, foiled: won ? undefined : 'resisted' };
  },
});
