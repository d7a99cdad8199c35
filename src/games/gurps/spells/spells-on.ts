import { askAmount, choose, type Procedure, say } from '../../../engine/action.ts';
import { DAY, lengthOfTime } from '../../../engine/time.ts';
import { left } from '../../../sorcerer/body/pools.ts';
import { loseCast } from '../../../sorcerer/casting/slow-casts.ts';
import { isOutCold, titleOfEffect, withEffect } from '../../../sorcerer/effects/effects.ts';
import type { GameRules, Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { Effect } from '../../../sorcerer/model/state.ts';
import { slowCasts } from '../../../sorcerer/time/rounds.ts';
import { powerstones } from '../body/fatigue.ts';
import { costText, fatigueWarnings, sharesOf } from './energy.ts';
import { payEnergy } from './paying.ts';

// Keeping a spell up, and letting it go.

function* maintain(sorcerer: Sorcerer, effect: Effect, ahead: number): Procedure<Sorcerer | undefined> {
  const { id, spellOn } = effect;
  if (!spellOn?.upkeep || isOutCold(sorcerer)) return;
  const { seconds, energy: listed, discount } = spellOn.upkeep;
  const [key, name] = [`upkeep-${id}-${effect.until}`, titleOfEffect(sorcerer, effect)];
  const known = listed === undefined ? undefined : Math.max(0, listed - discount);
  const turns = Math.floor(ahead / seconds) + 1;
  // Nobody stays awake for longer, or spends hit points without being asked each time.
  const throughout = known !== undefined && turns > 1 && ahead < DAY && !sharesOf(sorcerer, turns * known).overdrawn;
  const stones = known === 0 ? [] : powerstones(sorcerer).filter((stone) => left(sorcerer, stone) > 0);
  const picked = yield* choose(
    key,
    `${name}${effect.detail && ` (${effect.detail})`} runs out`,
    [
      { id: 'maintain', label: `Maintain${known === undefined ? '' : `: ${costText(sorcerer, known)}`}` },
      ...(throughout
        ? [{ id: 'throughout', label: `Keep it up all the while: ${costText(sorcerer, turns * known)}` }]
        : []),
      ...stones.map((stone) => ({
        id: stone.id,
        label:
          known === undefined
            ? `Maintain from ${stone.name}`
            : `Maintain: ${costText(sorcerer, known, { first: stone.id })}`,
      })),
      { id: 'drop', label: 'Drop' },
    ],
    fatigueWarnings(sorcerer, known ?? 0)[0],
  );
  if (picked === 'drop') return;
  const energy =
    listed ?? (yield* askAmount(`${key}:energy`, `The upkeep of ${effect.name}, before any break for skill`, 0, 999));
  const times = picked === 'throughout' ? turns : 1;
  yield say(`${name} is maintained, for ${lengthOfTime(times * seconds)}.`, 'good');
  const paid = yield* payEnergy(sorcerer, times * Math.max(0, energy - discount), { first: picked });
  return withEffect(paid, id, {
    until: sorcerer.play.clock + times * seconds,
    spellOn: { ...spellOn, upkeep: { seconds, energy, discount } },
  });
}

function* cancel(sorcerer: Sorcerer, { name, until }: Effect): Procedure<Sorcerer> {
  if (until === null || isOutCold(sorcerer)) return sorcerer;
  const picked = yield* choose('cancel', `${name} has time left`, [
    { id: 'cancel', label: `I cancel it: ${costText(sorcerer, 1)}` },
    { id: 'ended', label: 'Something else ended it' },
  ]);
  return picked === 'cancel' ? yield* payEnergy(sorcerer, 1) : sorcerer;
}

export const keepingUp: GameRules['spellsOn'] = { maintain, cancel };

/** A Blocking spell is cast in an instant, at the price of whatever the caster was concentrating on. */
export function* breakConcentration(sorcerer: Sorcerer): Procedure<Sorcerer> {
  let now = sorcerer;
  for (const cast of slowCasts(sorcerer)) if (cast.at > now.play.clock) now = yield* loseCast(now, cast);
  for (const { id, name, spellOn } of now.play.effects) {
    if (spellOn?.takes !== 'concentration') continue;
    yield say(`You stop concentrating on ${name}.`, 'bad');
    now = withEffect(now, id, { spellOn: { ...spellOn, takes: 'on' } });
  }
  return now;
}
