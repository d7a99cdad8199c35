import * as v from 'valibot';
import type { Offer, Procedure } from '../../engine/action.ts';
import { head, refuse } from '../../engine/action.ts';
import { Count, Id } from '../../engine/schema.ts';
import { listed, signed } from '../../engine/words.ts';
import { Leftovers, offerFollowUps } from '../aftermath.ts';
import { endEffect, occasionOf } from '../clock.ts';
import { BURNING, effectWith, timeLeft, titleOfEffect, withEffect } from '../effects.ts';
import { isAimed, offerOf, runFollowUp } from '../follow-ups.ts';
import { gameOf } from '../in-force.ts';
import { whichOf } from '../people.ts';
import { keyOfSkill, SKILLS } from '../skills.ts';
import type { Sorcerer } from '../sorcerer.ts';
import { action } from '../sorcerer.ts';
import type { Change, Effect } from '../state.ts';

export interface Running extends Pick<Effect, 'id' | 'kind' | 'name' | 'detail' | 'count'> {
  /** It is ended by putting it out. */
  burning: boolean;
  left: string;
  ends: string;
  offers: Offer[];
}

/** "DEX −4", as the player would say what an effect changes. */
function changeText(sorcerer: Sorcerer, { what, by }: Change): string {
  const name =
    SKILLS.of(sorcerer).find((skill) => keyOfSkill(skill) === what)?.name ?? (what === 'rolls' ? 'all rolls' : what);
  return `${name} ${signed(by)}`;
}

function detailOf(sorcerer: Sorcerer, { detail, changes = [], uses, ward }: Effect): string {
  const { clock, fight } = sorcerer.play;
  return [
    uses === undefined ? detail : `${uses} to use`,
    ...changes.map((change) => changeText(sorcerer, change)),
    fight && ward?.rolled?.at === clock && `stops ${ward.rolled.points} this round`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function running(sorcerer: Sorcerer): Running[] {
  return sorcerer.play.effects.map((effect) => {
    const { id, kind, count, until, rolls = [], uses, tag } = effect;
    const { round } = occasionOf(sorcerer, effect);
    return {
      ...{ id, kind, count },
      name: titleOfEffect(sorcerer, effect),
      detail: detailOf(sorcerer, effect),
      burning: tag === BURNING,
      left: timeLeft(sorcerer, effect),
      ends: until === null ? '' : `Ends ${gameOf(sorcerer).fullDate(until)}.`,
      offers: uses === 0 ? [] : rolls.map((roll, n) => offerOf(sorcerer, `${n}`, roll, round)),
    };
  });
}

function* find(sorcerer: Sorcerer, id: number): Procedure<Effect> {
  return effectWith(sorcerer, id) ?? (yield* refuse('That has already ended.'));
}

export const end = action(v.strictObject({ id: Count }), function* (sorcerer, { id }): Procedure<Sorcerer> {
  const effect = yield* find(sorcerer, id);
  yield head({ title: effect.tag === BURNING ? 'Put out the fire' : `End ${titleOfEffect(sorcerer, effect)}` });
  return yield* endEffect(sorcerer, effect);
});

export const rollFor = action(
  v.strictObject({ id: Count, offer: Id }),
  function* (sorcerer, { id, offer }): Procedure<Sorcerer> {
    const effect = yield* find(sorcerer, id);
    const next = effect.rolls?.[Number(offer)] ?? (yield* refuse(`${effect.name} has no such roll.`));
    if (effect.uses === 0) return yield* refuse(`${effect.name} has been used up.`);
    yield head({ title: titleOfEffect(sorcerer, effect) });
    const occasion = occasionOf(sorcerer, effect);
    const { people } = sorcerer.play;
    // A blade or a ring of flame is on its owner, and strikes someone else.
    const asks = isAimed(sorcerer, next) && occasion.on?.side !== 'foe';
    const on = asks
      ? people.length
        ? yield* whichOf('who', 'Against whom?', people)
        : undefined
      : effect.uses
        ? undefined
        : occasion.on;
    const used = effect.uses ? withEffect(sorcerer, id, { uses: effect.uses - 1 }) : sorcerer;
    return (yield* runFollowUp('running', used, next, { ...occasion, on })).sorcerer;
  },
);

export const rollLater = action(Leftovers, function* (sorcerer, leftovers): Procedure<Sorcerer> {
  yield head({ title: `After ${listed(leftovers.spells.map(({ name }) => name))}` });
  return yield* offerFollowUps(sorcerer, leftovers.spells, leftovers);
});
