import type { Procedure } from '../../../engine/action.ts';
import { applyHarm, askAmount, choose, roll, say } from '../../../engine/action.ts';
import type { Dice } from '../../../engine/dice.ts';
import { d } from '../../../engine/dice.ts';
import { bodyOf } from '../../../games/d100/body.ts';
import { changeStat } from '../../../games/d100/pools.ts';
import { BURNING, catchesFire, hitLocation, ownRoll } from '../../../games/d100/rolls.ts';
import { begin } from '../../../sorcerer/effects.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { hitPoints, wound } from '../../../sorcerer/wounds.ts';
import { amountAt, gives } from './dial.ts';
import type { Casting } from './draft.ts';
import { pointsIn } from './draft.ts';
import { fullName } from './library.ts';
import type { CastResult } from './take-effect.ts';
import {
  borrow,
  diceOf,
  frozenSolid,
  gmTableOf,
  runningSpell,
  settingText,
  takeEffect,
  tapped,
} from './take-effect.ts';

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

function* struck(key: string, sorcerer: Sorcerer, casting: Casting, dice: Dice): Procedure<Sorcerer> {
  const { spell } = casting;
  const damage = yield* roll(`${key}:damage`, 'Damage', dice);
  const everywhere = spell.strikes === 'everywhere';
  const where = everywhere ? 'every location' : `your ${yield* hitLocation(`${key}:location`)}`;
  const tracked = hitPoints(sorcerer) !== undefined;
  yield say(
    `${damage} damage to ${where}, less what protects you${tracked ? '' : ': mark it on your paper sheet'}.`,
    'bad',
  );
  if (spell.quirk === 'freeze') yield say(frozenSolid(casting));
  if (!tracked) return sorcerer;
  if (everywhere) return yield* wound(sorcerer, yield* askAmount(`${key}:lost`, 'Hit points lost in all', 0, 999));
  return yield* wound(
    sorcerer,
    Math.max(0, damage - (yield* askAmount(`${key}:armour`, 'Your protection there', 0, 999))),
  );
}

function* setAlight(key: string, sorcerer: Sorcerer): Procedure<Sorcerer> {
  const where = yield* catchesFire(key, ownRoll(sorcerer, 'POW', 5));
  if (!where) return sorcerer;
  yield say(`Your ${where} catches fire: ${BURNING}.`, 'bad');
  const rolls = [{ kind: 'dice', label: 'Burning', dice: d(1, 6), text: '', woundsCaster: true } as const];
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

function* landsOnCaster(key: string, sorcerer: Sorcerer, casting: Casting): Procedure<CastResult> {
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

  const [first] = diceOf(casting);
  const drained = spell.quirk === 'destroy-int' ? 'INT' : tapped(casting);
  if (drained && first) {
    const lost = Math.min(yield* roll(`${key}:drain`, `${drained} lost`, first.dice), bodyOf(sorcerer).stats[drained]);
    let harmed = yield* changeStat(sorcerer, drained, -lost);
    if (tapped(casting)) harmed = yield* borrow(key, harmed, casting, lost);
    return { sorcerer: yield* applyHarm(key, sorcerer, harmed) };
  }
  const stopsCasting = spell.quirk === 'silence';
  if (spell.lasts === 'instant') {
    if (stopsCasting) {
      yield say(`${spell.summary} You cannot cast.`, 'bad');
      const [harmed] = begin(sorcerer, {
        kind: 'affliction',
        name,
        detail: '',
        until: null,
        lasts: 'for good',
        stopsCasting,
      });
      return { sorcerer: yield* applyHarm(key, sorcerer, harmed) };
    }
    if (!spell.strikes || !first) return { sorcerer };
    const hurt = yield* struck(key, sorcerer, casting, first.dice);
    return { sorcerer: spell.ignites ? yield* setAlight(key, hurt) : hurt };
  }
  const running = { ...runningSpell(sorcerer, casting, 'you'), stopsCasting };
  if (spell.quirk !== 'immolate' || !first)
    return { sorcerer: begin(sorcerer, running)[0], aftermath: { name, followUps: gmTableOf(casting) } };
  const [burning] = begin(sorcerer, { ...running, rolls: [{ ...first, woundsCaster: true }] });
  return { sorcerer: yield* wound(burning, yield* roll(`${key}:burning`, first.label, first.dice)) };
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
  if (aimedAt === 'other') return yield* landsOnCaster(key, sorcerer, casting);
  return yield* takeEffect(key, sorcerer, casting, might, 'a foe or bystander');
}
