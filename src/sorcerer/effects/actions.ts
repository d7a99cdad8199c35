import * as v from 'valibot';
import { head, type Procedure, refuse } from '../../engine/action.ts';
import { Count, Id } from '../../engine/schema.ts';
import { listed } from '../../engine/words.ts';
import { isAimed, runFollowUp } from '../casting/follow-ups.ts';
import { OpenFollowUps, offerFollowUps } from '../casting/landing.ts';
import { giveUp } from '../casting/slow-casts.ts';
import { gameRules } from '../model/in-force.ts';
import { action, type Sorcerer } from '../model/sorcerer.ts';
import { type Effect, SpellOn } from '../model/state.ts';
import { whichOf } from '../people/meeting.ts';
import { endEffect } from '../time/clock.ts';
import { castOf } from '../time/rounds.ts';
import { BURNING, effectWith, occasionOf, titleOfEffect, withEffect } from './effects.ts';
import { TAKES } from './running.ts';

function* find(sorcerer: Sorcerer, id: number): Procedure<Effect> {
  return effectWith(sorcerer, id) ?? (yield* refuse('That has already ended.'));
}

export const end = action(v.strictObject({ id: Count }), function* (sorcerer, { id }): Procedure<Sorcerer> {
  const effect = yield* find(sorcerer, id);
  yield head({ title: effect.tag === BURNING ? 'Put out the fire' : `End ${titleOfEffect(sorcerer, effect)}` });

  const cast = effect.kind === 'spell' && effect.since > sorcerer.play.clock ? castOf(sorcerer, effect) : undefined;
  if (cast) return yield* giveUp(sorcerer, cast, effect);
  const spellsOn = effect.spellOn && gameRules(sorcerer).spellsOn;
  return yield* endEffect(spellsOn ? yield* spellsOn.cancel(sorcerer, effect) : sorcerer, effect);
});

export const concentrate = action(
  v.strictObject({ id: Count, takes: SpellOn.entries.takes }),
  function* (sorcerer, { id, takes }): Procedure<Sorcerer> {
    const effect = yield* find(sorcerer, id);
    const spellOn = effect.spellOn ?? (yield* refuse(`${effect.name} is not a spell that you keep up.`));
    yield head({ title: `${titleOfEffect(sorcerer, effect)}: ${TAKES[takes]}` });
    return takes === spellOn.takes ? sorcerer : withEffect(sorcerer, id, { spellOn: { ...spellOn, takes } });
  },
);

export const rollFor = action(
  v.strictObject({ id: Count, offer: Id }),
  function* (sorcerer, { id, offer }): Procedure<Sorcerer> {
    const effect = yield* find(sorcerer, id);
    const next = effect.rolls?.[Number(offer)] ?? (yield* refuse(`${effect.name} has no such roll.`));
    if (effect.since > sorcerer.play.clock) return yield* refuse(`${effect.name} has not gone off yet.`);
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

export const rollLater = action(OpenFollowUps, function* (sorcerer, open): Procedure<Sorcerer> {
  yield head({ title: `After ${listed(open.spells.map(({ name }) => name))}` });
  return yield* offerFollowUps(sorcerer, open.spells, open);
});
