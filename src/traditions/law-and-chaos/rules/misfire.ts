import { askAmount, choose, highlight, type Procedure, say } from '../../../engine/action.ts';
import { statNow } from '../../../games/d100/body.ts';
import { mayCatchFire } from '../../../games/d100/catching-fire.ts';
import { hitLocation } from '../../../games/d100/hit-location.ts';
import { tracksWounds } from '../../../sorcerer/body/pools.ts';
import { hurt } from '../../../sorcerer/body/wounds.ts';
import { type DiceRoll, rollAmount, rolledDice } from '../../../sorcerer/casting/spell-dice.ts';
import { startEffect } from '../../../sorcerer/effects/effects.ts';
import { lastingHarm } from '../../../sorcerer/effects/lasting-harm.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { someoneNearby } from '../../../sorcerer/people/meeting.ts';
import { isMe, ME } from '../../../sorcerer/people/people.ts';
import type { Spell } from '../state.ts';
import { wounds } from './aim.ts';
import { amountAt, diceAt, gives } from './dial.ts';
import { type Casting, pointsIn } from './draft.ts';
import { fullName } from './library.ts';
import { quirkOf } from './quirks.ts';
import { type CastResult, damageOf, diceOf, runningSpell, settingText, takeEffect } from './take-effect.ts';

/** Twice the points: the new ones go on the first dial that they would raise, or else on duration. */
export function doubled(casting: Casting): Casting {
  const extra = pointsIn(casting);
  const { spell, effects, duration } = casting;
  const raises = spell.dials.map((dial, n) => gives(dial, (effects[n] ?? 0) + extra) !== gives(dial, effects[n] ?? 0));
  // Covering a larger target does nothing more to the one who is hit.
  const n = spell.dials.findIndex((dial, at) => raises[at] && !(dial.kind === 'scale' && dial.covers));
  return n < 0
    ? { ...casting, duration: duration + extra }
    : { ...casting, effects: effects.with(n, (effects[n] ?? 0) + extra) };
}

/** The first of the spell's dice that would wound the caster. */
function* woundingDice(key: string, { spell, effects }: Casting): Procedure<DiceRoll | undefined> {
  const options = [
    { id: 'yes', label: 'Yes: roll it' },
    { id: 'no', label: 'No' },
  ];
  for (const [n, dial] of spell.dials.entries()) {
    const dice = diceAt(dial, effects[n] ?? 0);
    if (!dice) continue;
    if (
      wounds(spell, dial) ??
      (yield* choose(`${key}:wounds${n}`, `${dial.name}: does it wound you?`, options)) === 'yes'
    )
      return { ...dice, damage: damageOf(spell) };
  }
}

/** Protection is asked for only where hit points are kept here and the sheet does not give it. */
function* struck(key: string, sorcerer: Sorcerer, casting: Casting, dice: DiceRoll): Procedure<Sorcerer> {
  const { armour: helps, fire, where } = dice.damage ?? {};
  const damage = yield* rollAmount(`${key}:damage`, 'Damage', dice);
  const aim = where === 'missile' ? (yield* hitLocation(`${key}:location`)).id : where;
  const unknown = helps && !(where && sorcerer.sheet.body.armour);
  if (unknown && !tracksWounds(sorcerer)) yield say('Take off whatever protects you.');
  const label = where === 'missile' ? 'Your protection there' : 'Your protection';
  const asked = unknown && tracksWounds(sorcerer) ? yield* askAmount(`${key}:armour`, label, 0, 999) : undefined;
  const now = yield* hurt(key, sorcerer, { damage, where: aim, fire, armour: helps ? asked : 0 });
  const more = aim && quirkOf(casting.spell).struck?.(now, casting, aim);
  return more ? yield* more : now;
}

function* silenced(sorcerer: Sorcerer, name: string, { summary }: Spell): Procedure<Sorcerer> {
  yield say(`${summary} You cannot cast.`, 'bad');
  return startEffect(sorcerer, {
    kind: 'affliction',
    name,
    detail: '',
    until: null,
    lasts: 'for good',
    stopsCasting: true,
  })[0];
}

export function* landsOnCaster(key: string, sorcerer: Sorcerer, meant: Casting, might: number): Procedure<CastResult> {
  const casting = { ...meant, on: ME };
  const { spell, species, effects } = casting;
  const name = fullName(spell, species);
  const details = settingText(sorcerer, casting);
  yield say(`${name} lands on you${details && `: ${details}`}.`, 'bad');
  yield highlight('lands on you');
  for (const [n, dial] of spell.dials.entries()) {
    if (dial.kind !== 'scale' || !dial.covers || !spell.resisted) continue;
    const own = statNow(sorcerer, dial.covers);
    if (own <= amountAt(dial, effects[n] ?? 0)) continue;
    yield say(`It has too few points for your ${dial.covers} of ${own}, and does nothing.`, 'good');
    return { sorcerer };
  }

  const { remark, onCaster, stopsCasting, once = [] } = quirkOf(spell);
  const [dice] = diceOf(casting);
  const running = { ...runningSpell(sorcerer, casting), stopsCasting };
  if (remark) yield say(remark(casting));
  if (onCaster) return { sorcerer: yield* onCaster({ key, sorcerer, casting, might, running, dice, astray: true }) };
  const instant = spell.lasts === 'instant';
  if (instant && stopsCasting) return { sorcerer: yield* lastingHarm(key, sorcerer, silenced(sorcerer, name, spell)) };
  const wounding = yield* woundingDice(key, casting);
  const rolls = wounding ? [rolledDice({ ...wounding, woundsCaster: true })] : running.rolls;
  let now = instant ? sorcerer : startEffect(sorcerer, { ...running, rolls })[0];
  if (wounding) now = yield* struck(key, now, casting, wounding);
  if (wounding && spell.ignites) now = yield* mayCatchFire(key, now, { on: ME });
  return { sorcerer: now, landed: { key, name, followUps: instant ? [] : once } };
}

/** The spell swaps ends: meant for another it strikes the caster, and meant for the caster it strikes a foe. */
export function* rebound(key: string, sorcerer: Sorcerer, casting: Casting, might: number): Procedure<CastResult> {
  const { spell } = casting;
  const options = [
    { id: 'other', label: 'Someone or something else' },
    { id: 'me', label: 'Myself' },
  ];
  const known = casting.on && (isMe(casting.on) ? 'me' : 'other');
  const hostile = spell.resisted ?? spell.strikes;
  const meant =
    spell.reach === 'self'
      ? 'me'
      : (known ?? (hostile ? 'other' : yield* choose(`${key}:aim`, 'Who was it meant for?', options)));
  if (meant === 'other') return yield* landsOnCaster(key, sorcerer, casting, might);
  const on = yield* someoneNearby(key, sorcerer, 'foe');
  return yield* takeEffect(key, sorcerer, { ...casting, on }, might, 'a foe or bystander');
}
