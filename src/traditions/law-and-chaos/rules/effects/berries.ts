import * as v from 'valibot';
import { d } from '../../../../engine/dice.ts';
import { Count } from '../../../../engine/schema.ts';
import { followUp } from '../../../../sorcerer/casting/follow-ups.ts';
import { type DiceRoll, healing } from '../../../../sorcerer/casting/spell-dice.ts';
import { effectWith } from '../../../../sorcerer/effects/effects.ts';
import { type EffectRuleOf, effectRule, withRule } from '../../../../sorcerer/effects/rule.ts';
import { ID } from '../../state.ts';

const BERRY: DiceRoll = { label: 'A berry heals', dice: d(0, 6), plus: 1, text: '' };

export const eatBerry = followUp({
  of: ID,
  action: 'eatBerry',
  input: v.null(),
  label: () => healing.label(BERRY, 1),
  roll(key, sorcerer, _, { round, effect }) {
    const count = berries.in(effectWith(sorcerer, effect)) ?? 1;
    // Whoever holds the berries, anyone can eat one.
    return healing.roll(key, withRule(sorcerer, effect, berries(count - 1)), BERRY, { round });
  },
});

export const berries: EffectRuleOf<number> = effectRule({
  kind: 'berries',
  schema: Count,
  describe: (count) => `${count} to use`,
  offers: (count) => (count ? [eatBerry(null)] : []),
});
