import type { Intent, Procedure } from '../../../engine/action.ts';
import { say } from '../../../engine/action.ts';
import { catchFire, location, resist } from '../../../games/d100/follow-ups.ts';
import type { Aftermath } from '../../../sorcerer/aftermath.ts';
import type { NewEffect } from '../../../sorcerer/effects.ts';
import { begin } from '../../../sorcerer/effects.ts';
import type { DiceRoll } from '../../../sorcerer/follow-ups.ts';
import { rolledDice } from '../../../sorcerer/follow-ups.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { diceAt } from './dial.ts';
import type { Casting } from './draft.ts';
import { effectsOf } from './draft.ts';
import { durationName, endOf } from './duration.ts';
import { fullName } from './library.ts';
import { quirkOf } from './quirks.ts';
import { rangeName } from './reach.ts';

export interface CastResult {
  sorcerer: Sorcerer;
  aftermath?: Aftermath;
}

const namedEffects = (casting: Casting): string[] =>
  effectsOf(casting).map((text, n) => {
    const name = casting.spell.dials[n]?.name.replace(/^.(?![A-Z])/, (letter) => letter.toLowerCase()) ?? '';
    return name === 'effect' || text.endsWith(name) ? text : `${name} ${text}`;
  });

export function settingText(sorcerer: Sorcerer, casting: Casting): string {
  const { spell, range, duration } = casting;
  const reach = spell.reach === 'ranged' ? [`range ${rangeName(spell, range)}`] : [];
  const lasts = spell.lasts === 'instant' ? [] : [durationName(sorcerer, spell, duration)];
  return [...namedEffects(casting), ...reach, ...lasts].join(', ');
}

/** The dice that the spell's points or its own rule give it. */
export function diceOf({ spell, effects }: Casting): DiceRoll[] {
  const { eachRound } = quirkOf(spell);
  if (eachRound) return [eachRound];
  // A set price whose dice the spell also lists would be offered twice.
  const fromDials = spell.dials.flatMap((dial, n) =>
    dial.kind === 'tiers' && spell.rolls ? [] : (diceAt(dial, effects[n] ?? 0) ?? []),
  );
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

export function runningSpell(sorcerer: Sorcerer, casting: Casting, on = ''): NewEffect {
  const { spell, species, duration } = casting;
  return {
    kind: 'spell',
    name: `${fullName(spell, species)}${on && ` on ${on}`}`,
    of: spell.id,
    detail: namedEffects(casting).join(', '),
    until: endOf(sorcerer, spell, duration),
    lasts: durationName(sorcerer, spell, duration),
    rolls: strikesOf(casting),
    everyRound: quirkOf(spell).eachRound !== undefined,
  };
}

/** The spell goes off. `might` is the caster's own MP before paying; `on` names whoever it struck by mistake. */
export function* takeEffect(
  key: string,
  sorcerer: Sorcerer,
  casting: Casting,
  might: number,
  on = '',
): Procedure<CastResult> {
  const { spell, species } = casting;
  const name = fullName(spell, species);
  const details = settingText(sorcerer, casting);
  yield say(`${name} ${on ? `lands on ${on}` : 'is cast'}${details && `: ${details}`}.`, on ? 'bad' : 'good');

  const quirk = quirkOf(spell);
  const running = runningSpell(sorcerer, casting, on);
  const landing = { key, sorcerer, casting, might, running, astray: on !== '', dice: diceOf(casting)[0] };
  if (quirk.remark) yield say(quirk.remark(casting));
  if (quirk.onTarget) return { sorcerer: yield* quirk.onTarget(landing) };
  const resisting = spell.resisted ? [resist({ by: 'your MP', strength: might, against: spell.resisted })] : [];
  const aftermath = { key, name, followUps: [...resisting, ...strikesOf(casting), ...(quirk.once ?? [])] };
  if (spell.lasts === 'instant') return { sorcerer, aftermath };
  const [next, effect] = quirk.begins?.(landing) ?? begin(sorcerer, running);
  return { sorcerer: next, aftermath: { ...aftermath, effect } };
}
