import * as v from 'valibot';
import { type Procedure, say } from '../../../engine/action.ts';
import { effectRule } from '../../../sorcerer/effects/rule.ts';
import { mustRoll } from '../../../sorcerer/effects/rules/repeats.ts';
import type { Occasion, Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { Effect } from '../../../sorcerer/model/state.ts';
import { passes, resistance } from '../rolls/attributes.ts';
/** An IQ roll ends the effect. */
export function recover(sorcerer: Sorcerer, effect: Effect, key: string, occasion: Occasion): Procedure<Sorcerer> {
  function* roll(): Procedure<{ sorcerer: Sorcerer; ended: boolean }> {
    const ended = yield* passes(key, 'IQ, to recover', resistance(sorcerer, 'IQ'));
    if (!ended) yield say('Not yet.');
    return { sorcerer, ended };
  }
  return mustRoll(sorcerer, effect, occasion, roll());
}

export const stunned = effectRule({
  kind: 'stunned',
  schema: v.null(),
  forbids: (_, deed) => deed === 'cast',
  eachRound: (_, ...turn) => recover(...turn),
});
