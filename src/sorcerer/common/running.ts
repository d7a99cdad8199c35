import type { Offer, Procedure } from '../../engine/action.ts';
import { head, refuse } from '../../engine/action.ts';
import { listed } from '../../engine/words.ts';
import { endEffect, roundOf } from '../clock.ts';
import type { Effect } from '../effects.ts';
import { timeLeft } from '../effects.ts';
import type { Aftermath } from '../follow-ups.ts';
import { followUp, offerFollowUps, offerOf } from '../follow-ups.ts';
import { gameOf } from '../game.ts';
import type { Sorcerer } from '../sorcerer.ts';

export interface Running extends Pick<Effect, 'id' | 'kind' | 'name' | 'detail' | 'count'> {
  left: string;
  ends: string;
  offers: Offer[];
}

export function running(sorcerer: Sorcerer): Running[] {
  return sorcerer.play.effects.map((effect) => {
    const { id, kind, name, detail, count, until, rolls = [] } = effect;
    const ends = until === null ? '' : `Ends ${gameOf(sorcerer.sheet.body).fullDate(until)}.`;
    const offers = rolls.map((roll, n) => offerOf(`${n}`, roll, roundOf(sorcerer, effect)));
    return { id, kind, name, detail, count, left: timeLeft(sorcerer, effect), ends, offers };
  });
}

function* find(sorcerer: Sorcerer, id: number): Procedure<Effect> {
  return sorcerer.play.effects.find((effect) => effect.id === id) ?? (yield* refuse('That has already ended.'));
}

export function* end(sorcerer: Sorcerer, { id }: { id: number }): Procedure<Sorcerer> {
  const effect = yield* find(sorcerer, id);
  yield head({ title: `End ${effect.name}` });
  return yield* endEffect(sorcerer, effect);
}

export function* rollFor(sorcerer: Sorcerer, { id, offer }: { id: number; offer: string }): Procedure<Sorcerer> {
  const effect = yield* find(sorcerer, id);
  const next = effect.rolls?.[Number(offer)] ?? (yield* refuse(`${effect.name} has no such roll.`));
  yield head({ title: effect.name });
  return (yield* followUp('running', sorcerer, next, roundOf(sorcerer, effect))).sorcerer;
}

export function* rollLater(
  sorcerer: Sorcerer,
  { spells, first }: { spells: Aftermath[]; first: string },
): Procedure<Sorcerer> {
  yield head({ title: `After ${listed(spells.map(({ name }) => name))}` });
  return yield* offerFollowUps(sorcerer, spells, first);
}
