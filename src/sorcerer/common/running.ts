import * as v from 'valibot';
import type { Offer, Procedure } from '../../engine/action.ts';
import { head, refuse } from '../../engine/action.ts';
import { Count, Id } from '../../engine/schema.ts';
import { listed } from '../../engine/words.ts';
import { Leftovers, offerFollowUps } from '../aftermath.ts';
import { endEffect, roundOf } from '../clock.ts';
import { timeLeft } from '../effects.ts';
import { offerOf, runFollowUp } from '../follow-ups.ts';
import { gameOf } from '../in-force.ts';
import type { Sorcerer } from '../sorcerer.ts';
import { action } from '../sorcerer.ts';
import type { Effect } from '../state.ts';

export interface Running extends Pick<Effect, 'id' | 'kind' | 'name' | 'detail' | 'count'> {
  left: string;
  ends: string;
  offers: Offer[];
}

export function running(sorcerer: Sorcerer): Running[] {
  return sorcerer.play.effects.map((effect) => {
    const { id, kind, name, detail, count, until, rolls = [] } = effect;
    const ends = until === null ? '' : `Ends ${gameOf(sorcerer).fullDate(until)}.`;
    const offers = rolls.map((roll, n) => offerOf(sorcerer, `${n}`, roll, roundOf(sorcerer, effect)));
    return { id, kind, name, detail, count, left: timeLeft(sorcerer, effect), ends, offers };
  });
}

function* find(sorcerer: Sorcerer, id: number): Procedure<Effect> {
  return sorcerer.play.effects.find((effect) => effect.id === id) ?? (yield* refuse('That has already ended.'));
}

export const end = action(v.strictObject({ id: Count }), function* (sorcerer, { id }): Procedure<Sorcerer> {
  const effect = yield* find(sorcerer, id);
  yield head({ title: `End ${effect.name}` });
  return yield* endEffect(sorcerer, effect);
});

export const rollFor = action(
  v.strictObject({ id: Count, offer: Id }),
  function* (sorcerer, { id, offer }): Procedure<Sorcerer> {
    const effect = yield* find(sorcerer, id);
    const next = effect.rolls?.[Number(offer)] ?? (yield* refuse(`${effect.name} has no such roll.`));
    yield head({ title: effect.name });
    return (yield* runFollowUp('running', sorcerer, next, roundOf(sorcerer, effect))).sorcerer;
  },
);

export const rollLater = action(Leftovers, function* (sorcerer, leftovers): Procedure<Sorcerer> {
  yield head({ title: `After ${listed(leftovers.spells.map(({ name }) => name))}` });
  return yield* offerFollowUps(sorcerer, leftovers.spells, leftovers);
});
