import type { Procedure } from '../../../engine/action.ts';
import { askAmount, choose, say } from '../../../engine/action.ts';
import { d } from '../../../engine/dice.ts';
import { bodyOf } from '../../../games/d100/body.ts';
import { BURNING, catchesFire, hitLocation, ownRoll } from '../../../games/d100/rolls.ts';
import { begin } from '../../../sorcerer/effects.ts';
import type { DiceRoll } from '../../../sorcerer/follow-ups.ts';
import { rollAmount, rolledDice } from '../../../sorcerer/follow-ups.ts';
import { lastingHarm } from '../../../sorcerer/lasting-harm.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { hitPoints, wound } from '../../../sorcerer/wounds.ts';
import type { Spell } from '../state.ts';
import { amountAt, diceAt, gives } from './dial.ts';
import type { Casting } from './draft.ts';
import { pointsIn } from './draft.ts';
import { fullName } from './library.ts';
import { quirkOf } from './quirks.ts';
import type { CastResult } from './take-effect.ts';
import { diceOf, runningSpell, settingText, takeEffect } from './take-effect.ts';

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
    const wounds = (dial.kind === 'scale' ? dial.wounds : undefined) ?? (spell.strikes ? true : undefined);
    if (wounds ?? (yield* choose(`${key}:wounds${n}`, `${dial.name}: does it wound you?`, options)) === 'yes')
      return dice;
  }
}

function* struck(key: string, sorcerer: Sorcerer, casting: Casting, dice: DiceRoll): Procedure<Sorcerer> {
  const { spell } = casting;
  const damage = yield* rollAmount(`${key}:damage`, 'Damage', dice);
  const everywhere = spell.strikes === 'everywhere';
  const where = everywhere ? 'every location' : spell.strikes ? `your ${yield* hitLocation(`${key}:location`)}` : 'you';
  const tracked = hitPoints(sorcerer) !== undefined;
  yield say(
    `${damage} damage to ${where}, less what protects you${tracked ? '' : ': mark it on your paper sheet'}.`,
    'bad',
  );

  if (!tracked) return sorcerer;
  if (everywhere) return yield* wound(sorcerer, yield* askAmount(`${key}:lost`, 'Hit points lost in all', 0, 999));
  return yield* wound(
    sorcerer,
    Math.max(
      0,
      damage - (yield* askAmount(`${key}:armour`, spell.strikes ? 'Your protection there' : 'Your protection', 0, 999)),
    ),
  );
}

function* setAlight(key: string, sorcerer: Sorcerer): Procedure<Sorcerer> {
  const where = yield* catchesFire(key, ownRoll(sorcerer, 'POW', 5));
  if (!where) return sorcerer;
  yield say(`Your ${where} catches fire: ${BURNING}.`, 'bad');
  const rolls = [rolledDice({ label: 'Burning', dice: d(1, 6), text: '', woundsCaster: true })];
  return begin(sorcerer, {
    kind: 'affliction',
    name: 'On fire',
    detail: where,
    until: null,
    lasts: 'until put out',
    everyRound: true,
    rolls,
  })[0];
}

function* silenced(sorcerer: Sorcerer, name: string, { summary }: Spell): Procedure<Sorcerer> {
  yield say(`${summary} You cannot cast.`, 'bad');
  return begin(sorcerer, {
    kind: 'affliction',
    name,
    detail: '',
    until: null,
    lasts: 'for good',
    stopsCasting: true,
  })[0];
}

function* landsOnCaster(key: string, sorcerer: Sorcerer, casting: Casting, might: number): Procedure<CastResult> {
  const { spell, species, effects } = casting;
  const name = fullName(spell, species);
  const details = settingText(sorcerer, casting);
  yield say(`${name} lands on you${details && `: ${details}`}.`, 'bad');
  for (const [n, dial] of spell.dials.entries()) {
    if (dial.kind !== 'scale' || !dial.covers || !spell.resisted) continue;
    const own = bodyOf(sorcerer).stats[dial.covers];
    if (own <= amountAt(dial, effects[n] ?? 0)) continue;
    yield say(`It has too few points for your ${dial.covers} of ${own}, and does nothing.`, 'good');
    return { sorcerer };
  }

  const { remark, onCaster, stopsCasting, once = [] } = quirkOf(spell);
  const [dice] = diceOf(casting);
  const running = { ...runningSpell(sorcerer, casting, 'you'), stopsCasting };
  if (remark) yield say(remark(casting));
  if (onCaster) return { sorcerer: yield* onCaster({ key, sorcerer, casting, might, running, dice, astray: true }) };
  const instant = spell.lasts === 'instant';
  if (instant && stopsCasting) return { sorcerer: yield* lastingHarm(key, sorcerer, silenced(sorcerer, name, spell)) };
  const wounding = yield* woundingDice(key, casting);
  const rolls = wounding ? [rolledDice({ ...wounding, woundsCaster: true })] : running.rolls;
  let now = instant ? sorcerer : begin(sorcerer, { ...running, rolls })[0];
  if (wounding) now = yield* struck(key, now, casting, wounding);
  if (wounding && spell.ignites) now = yield* setAlight(key, now);
  return { sorcerer: now, aftermath: { key, name, followUps: instant ? [] : once } };
}

/** The spell swaps ends: meant for another it strikes the caster, and meant for the caster it strikes a foe. */
export function* rebound(key: string, sorcerer: Sorcerer, casting: Casting, might: number): Procedure<CastResult> {
  const { spell } = casting;
  const options = [
    { id: 'other', label: 'Someone or something else' },
    { id: 'me', label: 'Myself' },
  ];
  const hostile = spell.resisted ?? spell.strikes;
  const aimedAt =
    spell.reach === 'self' ? 'me' : hostile ? 'other' : yield* choose(`${key}:aim`, 'Who was it meant for?', options);
  if (aimedAt === 'other') return yield* landsOnCaster(key, sorcerer, casting, might);
  return yield* takeEffect(key, sorcerer, casting, might, 'a foe or bystander');
}
