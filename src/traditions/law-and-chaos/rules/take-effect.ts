import { head, highlight, type Intent, type Procedure, say } from '../../../engine/action.ts';
import { capital } from '../../../engine/words.ts';
import { catchFire } from '../../../games/d100/catching-fire.ts';
import { location } from '../../../games/d100/hit-location.ts';
import { resist } from '../../../games/d100/overcoming.ts';
import { ALL_OVER } from '../../../sorcerer/body/wounds.ts';
import type { Landed } from '../../../sorcerer/casting/landing.ts';
import { type DiceRoll, rolledDice } from '../../../sorcerer/casting/spell-dice.ts';
import { type NewEffect, startEffect } from '../../../sorcerer/effects/effects.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { Spell } from '../state.ts';
import { armourCounts, covered, figureIn, isHostile, wounds } from './aim.ts';
import { amountAt, diceAt, gives } from './dial.ts';
import type { Casting } from './draft.ts';
import { durationName, endOf, lastingText } from './duration.ts';
import { covers } from './follow-ups.ts';
import { fullName } from './library.ts';
import { quirkOf } from './quirks.ts';
import { rangeName } from './reach.ts';

export interface CastResult {
  sorcerer: Sorcerer;
  landed?: Landed;
}

/** What each dial gives, with its name where that tells more. Those that give nothing are left out. */
const namedEffects = ({ spell, effects }: Casting, among = spell.dials): string[] =>
  among.flatMap((dial) => {
    const points = effects[spell.dials.indexOf(dial)] ?? 0;
    if (dial.kind === 'scale' && !amountAt(dial, points)) return [];
    const [name, text] = [dial.name.replace(/^.(?![A-Z])/, (letter) => letter.toLowerCase()), gives(dial, points)];
    return ['effect', 'covers', 'berries'].includes(name) || text.endsWith(name) ? text : `${name} ${text}`;
  });

export function settingText(sorcerer: Sorcerer, casting: Casting): string {
  const { spell, range, duration } = casting;
  const reach = spell.reach === 'ranged' ? [`range ${rangeName(spell, range)}`] : [];
  return [...namedEffects(casting), ...reach, ...lastingText(sorcerer, spell, duration)].join(', ');
}

function headlineOf(sorcerer: Sorcerer, casting: Casting): string {
  const { spell, duration } = casting;
  const effects = namedEffects(
    casting,
    spell.dials.filter((dial) => !covered(spell, dial)),
  );
  return capital([effects.join(', ') || 'it works', ...lastingText(sorcerer, spell, duration)].join(' '));
}

/** Where the target's figure is not known, it is asked whether the points were enough. */
const coverChecks = (sorcerer: Sorcerer, { spell, effects, on }: Casting): Intent[] =>
  spell.dials.flatMap((dial, n) => {
    const stat = covered(spell, dial);
    const unknown = on && stat && dial.kind === 'scale' && figureIn(sorcerer, on, stat) === undefined;
    return unknown ? covers({ stat, most: amountAt(dial, effects[n] ?? 0) }) : [];
  });

export const damageOf = (spell: Spell): DiceRoll['damage'] => ({
  armour: armourCounts(spell),
  fire: spell.runes.includes('fire'),
  where: spell.strikes && (spell.strikes === 'location' ? 'missile' : ALL_OVER),
});

/** The dice that the spell's points or its own rule give it. */
export function diceOf({ spell, effects }: Casting): DiceRoll[] {
  const { dice } = quirkOf(spell);
  if (dice) return [dice];
  const fromDials = spell.dials.flatMap((dial, n) => {
    // A set price whose dice the spell also lists would be offered twice.
    const rolled = dial.kind === 'tiers' && spell.rolls ? undefined : diceAt(dial, effects[n] ?? 0);
    return rolled && wounds(spell, dial) ? { ...rolled, damage: damageOf(spell) } : (rolled ?? []);
  });
  return [...fromDials, ...(spell.rolls ?? [])];
}

/** What can be rolled each time the spell meets someone. */
function strikesOf(casting: Casting): Intent[] {
  const { spell } = casting;
  return [
    ...diceOf(casting).map(rolledDice),
    ...(quirkOf(spell).rolls?.(casting) ?? []),
    ...(spell.strikes === 'location' ? [location(null)] : []),
    ...(spell.ignites ? [catchFire(null)] : []),
  ];
}

/** `astray` says whom it struck by mistake, if that is nobody with a name. */
export function runningSpell(sorcerer: Sorcerer, casting: Casting, astray = ''): NewEffect {
  const { spell, species, duration, on } = casting;
  return {
    kind: 'spell',
    name: `${fullName(spell, species)}${astray && !on ? ` on ${astray}` : ''}`,
    of: spell.id,
    on: on?.id || undefined,
    detail: namedEffects(casting).join(', '),
    until: endOf(sorcerer, spell, duration),
    lasts: durationName(sorcerer, spell, duration),
    rolls: strikesOf(casting),
    ...quirkOf(spell).runs?.(casting, diceOf(casting)),
  };
}

/** The spell goes off. `might` is the caster's own MP before paying; `astray` says whom it struck by mistake. */
export function* takeEffect(
  key: string,
  sorcerer: Sorcerer,
  casting: Casting,
  might: number,
  astray = '',
): Procedure<CastResult> {
  const { spell, species, on } = casting;
  const name = fullName(spell, species);
  const details = settingText(sorcerer, casting);
  const whom = astray && (on?.name ?? astray);
  yield say(`${name} ${whom ? `lands on ${whom}` : 'is cast'}${details && `: ${details}`}.`, whom ? 'bad' : 'good');
  yield whom ? highlight(`lands on ${whom}`) : head({ headline: headlineOf(sorcerer, casting) });
  const quirk = quirkOf(spell);
  const running = runningSpell(sorcerer, casting, astray);
  const landing = { key, sorcerer, casting, might, running, astray: astray !== '', dice: diceOf(casting)[0] };
  if (quirk.remark) yield say(quirk.remark(casting), 'best');
  if (quirk.onTarget) return { sorcerer: yield* quirk.onTarget(landing) };
  const resisting = spell.resisted ? [resist({ by: 'your MP', strength: might, against: spell.resisted })] : [];
  const followUps = [
    ...(isHostile(spell) ? coverChecks(sorcerer, casting) : []),
    ...resisting,
    ...(quirk.waits ? [] : strikesOf(casting)),
    ...(quirk.once ?? []),
  ];
  // A blade or a ward is on its owner, and its dice are not against them.
  const landed = { key, name, followUps, of: spell.id, on: isHostile(spell) ? on : undefined };
  if (spell.lasts === 'instant') return { sorcerer, landed };
  const [next, effect] = quirk.begins?.(landing) ?? startEffect(sorcerer, running);
  return { sorcerer: next, landed: { ...landed, effect } };
}
