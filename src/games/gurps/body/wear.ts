import * as v from 'valibot';
import { askAmount, head, type Procedure, rollRaw, say, show } from '../../../engine/action.ts';
import { Count } from '../../../engine/schema.ts';
import { plus, sum, term } from '../../../engine/sum.ts';
import { action, type Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { CarriedThing } from '../../../sorcerer/model/state.ts';
import { findThing, ruined, withThing } from '../../../sorcerer/satchel/thing.ts';
import { THREE_DICE } from '../rolls/success.ts';

export const RUNE_BREAKS_ON = 6;

/** Nobody needs an item's DR and HP until it is first hit. */
export function* withToughness(thing: CarriedThing): Procedure<CarriedThing> {
  if (thing.hp !== null) return thing;
  return {
    ...thing,
    dr: thing.dr || (yield* askAmount('dr', 'Its DR', 0, 999)),
    hp: yield* askAmount('hp', 'Its HP', 1, 999),
  };
}

/** DR comes off the blow. What gets through wears the item, and each of its runes breaks on 6 + that much or less. */
export function* takeBlow(thing: CarriedThing, blow: number): Procedure<CarriedThing> {
  const through = Math.max(0, blow - thing.dr);
  const damage = thing.damage + through;
  const state = thing.hp === null ? '' : `, leaving ${Math.max(0, thing.hp - damage)} of ${thing.hp} HP`;
  yield say(`${blow} damage against DR ${thing.dr}: ${through} gets through${state}.`, through ? 'bad' : 'good');
  const enchantments = [...thing.enchantments];
  for (const [n, enchantment] of thing.enchantments.entries()) {
    if (!through || ruined({ ...thing, damage }) || !enchantment.runed || enchantment.broken) continue;
    const label = `The ${enchantment.name} rune`;
    const limit = sum(term('base', RUNE_BREAKS_ON, 'runed'), term('damage', through));

    const { total, modifiers } = yield* rollRaw({
      key: `rune${n}`,
      label,
      dice: THREE_DICE,
      target: limit.total,
      hint: 'it breaks on this',
      follows: true,
    });
    const modified = plus(limit, ...modifiers);
    yield show(`${label} breaks on`, modified);
    const broken = total <= modified.total;
    yield broken ? say(`${label} breaks, and its enchantment is useless.`, 'bad') : say(`${label} holds.`, 'good');
    enchantments[n] = { ...enchantment, broken };
  }
  const worn = { ...thing, damage, enchantments };
  if (ruined(worn)) yield say(`${thing.name} is destroyed.`, 'bad');
  return worn;
}

export const hit = action(v.strictObject({ id: Count }), function* (sorcerer, { id }): Procedure<Sorcerer> {
  const thing = yield* findThing(sorcerer, id);
  yield head({ title: `A blow to ${thing.name}` });
  const blow = yield* askAmount('blow', 'Damage dealt to it', 0, 999);
  return withThing(sorcerer, yield* takeBlow(yield* withToughness(thing), blow));
});
