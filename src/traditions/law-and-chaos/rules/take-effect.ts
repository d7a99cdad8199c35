import type { Procedure } from '../../../engine/action.ts';
import { askAmount, choose, roll, say } from '../../../engine/action.ts';
import type { Dice } from '../../../engine/dice.ts';
import { d } from '../../../engine/dice.ts';
import { bodyOf, withBody } from '../../../games/d100/body.ts';
import { changeStat, fatigue, magicPoints } from '../../../games/d100/pools.ts';
import { getsThrough } from '../../../games/d100/rolls.ts';
import type { NewEffect } from '../../../sorcerer/effects.ts';
import { begin } from '../../../sorcerer/effects.ts';
import type { Aftermath, FollowUp } from '../../../sorcerer/follow-ups.ts';
import { left, setLeft } from '../../../sorcerer/pools.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { withPlay } from '../../../sorcerer/sorcerer.ts';
import { POW_TRADED } from './checks.ts';
import { amountAt, diceAt } from './dial.ts';
import type { Casting } from './draft.ts';
import { effectsOf, pointsIn } from './draft.ts';
import { durationName, endOf } from './duration.ts';
import { fullName } from './library.ts';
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
export function diceOf({ spell, effects }: Casting): Extract<FollowUp, { kind: 'dice' }>[] {
  if (spell.quirk === 'immolate')
    return [
      { kind: 'dice', label: 'Burning', dice: d(1, 6), rising: true, text: 'The target loses # total hit points.' },
    ];
  const fromDials = spell.dials.flatMap((dial, n) => {
    const dice = diceAt(dial, effects[n] ?? 0);
    return dice && dial.kind === 'scale' ? [{ label: dial.name, dice, text: dial.rolled ?? `${dial.name}: #.` }] : [];
  });
  return [...fromDials, ...(spell.rolls ?? [])].map((rolled) => ({ kind: 'dice', ...rolled }));
}

/** What can be rolled each time the spell meets someone. */
function strikesOf(casting: Casting): FollowUp[] {
  const { spell, effects } = casting;
  const [first] = spell.dials;
  const rolls: FollowUp[] = diceOf(casting);
  if (spell.quirk === 'flame-ring' && first?.kind === 'scale')
    rolls.push({ kind: 'against-armour', damage: amountAt(first, effects[0] ?? 0) });
  if (spell.strikes === 'location') rolls.push({ kind: 'location' });
  if (spell.ignites) rolls.push({ kind: 'catch-fire' });
  return rolls;
}

export function gmTableOf({ spell }: Casting): FollowUp[] {
  if (spell.quirk === 'fearshock') return [{ kind: 'gm-table', name: 'Fearshock table' }];
  return spell.quirk === 'lune-madness' ? [{ kind: 'gm-table', name: 'Lune madness table' }] : [];
}

export function runningSpell(sorcerer: Sorcerer, casting: Casting, on = ''): NewEffect {
  const { spell, species, duration } = casting;
  return {
    kind: 'spell',
    name: `${fullName(spell, species)}${on && ` on ${on}`}`,
    detail: namedEffects(casting).join(', '),
    until: endOf(sorcerer, spell, duration),
    lasts: durationName(sorcerer, spell, duration),
    rolls: strikesOf(casting),
    everyRound: spell.quirk === 'immolate',
  };
}

export const frozenSolid = (casting: Casting): string =>
  `A location with fewer than ${pointsIn(casting)} hit points freezes solid for 10 minutes.`;

function* trade(sorcerer: Sorcerer, gain: 'INT' | 'maximum'): Procedure<Sorcerer> {
  const spent = yield* changeStat(sorcerer, 'POW', -POW_TRADED);
  if (gain === 'INT') return yield* changeStat(spent, 'INT', 1);
  const speciesMaxPow = bodyOf(spent).speciesMaxPow + 1;
  yield say(`Your species maximum POW rises to ${speciesMaxPow}.`, 'good');
  return withBody(spent, { speciesMaxPow });
}

export const tapped = ({ spell }: Casting): 'POW' | 'INT' | undefined =>
  spell.quirk === 'tap-pow' ? 'POW' : spell.quirk === 'tap-int' ? 'INT' : undefined;

/** The drained points join the caster's own for as long as the spell lasts, up to twice the usual. */
export function* borrow(key: string, sorcerer: Sorcerer, casting: Casting, drained: number): Procedure<Sorcerer> {
  const into = [
    { id: 'mp', label: `Take ${drained} as magic points` },
    { id: 'fatigue', label: `Take ${drained} as fatigue` },
  ];
  const less = drained > 1 && !key.endsWith(':less') ? [{ id: 'less', label: 'There was less to take' }] : [];
  const choice = yield* choose(`${key}:into`, `${drained} ${tapped(casting)} drained`, [...into, ...less]);
  if (choice === 'less') {
    const had = yield* askAmount(`${key}:had`, `The ${tapped(casting)} that there was`, 1, drained - 1);
    return yield* borrow(`${key}:less`, sorcerer, casting, had);
  }
  const pool = choice === 'mp' ? magicPoints(sorcerer) : fatigue(sorcerer);
  const points = Math.max(0, Math.min(drained, 2 * pool.most - left(sorcerer, pool)));
  yield say(`${drained} ${tapped(casting)} is drained for good, and you borrow ${points} ${pool.unit}.`, 'good');
  const loan = { ...runningSpell(sorcerer, casting), detail: `${points} ${pool.unit} borrowed`, rolls: [] };
  const [lending] = begin(sorcerer, { ...loan, lent: { pool: pool.id, points } });
  return setLeft(lending, pool, left(sorcerer, pool) + points);
}

/** What a Tap gives back depends on its rolls, so they are asked for and not merely offered. */
function* tap(key: string, sorcerer: Sorcerer, casting: Casting, dice: Dice, might: number): Procedure<Sorcerer> {
  const against = casting.spell.resisted;
  if (against && !(yield* getsThrough(key, sorcerer, { by: 'your MP', strength: might, against }))) return sorcerer;
  return yield* borrow(key, sorcerer, casting, yield* roll(`${key}:drain`, `${tapped(casting)} drained`, dice));
}

/** Whoever is in two melds at once must roll for their sanity as each one ends. */
function meld(sorcerer: Sorcerer, running: NewEffect, name: string): [Sorcerer, number] {
  const isMeld = (effect: NewEffect): boolean => effect.name === name;
  if (!sorcerer.play.effects.some(isMeld)) return begin(sorcerer, running);
  const atEnd: FollowUp = { kind: 'keep-sanity' };
  const effects = sorcerer.play.effects.map((effect) => (isMeld(effect) ? { ...effect, atEnd } : effect));
  return begin(withPlay(sorcerer, { effects }), { ...running, atEnd });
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

  if (spell.quirk?.startsWith('pow-to')) {
    if (!on) return { sorcerer: yield* trade(sorcerer, spell.quirk === 'pow-to-int' ? 'INT' : 'maximum') };
    yield say(`The trade is theirs, not yours: ${effectsOf(casting).join(', ')}.`);
    return { sorcerer };
  }
  const [drain] = diceOf(casting);
  if (tapped(casting) && drain) return { sorcerer: yield* tap(key, sorcerer, casting, drain.dice, might) };
  if (spell.quirk === 'freeze') yield say(frozenSolid(casting));

  const resist: FollowUp[] = spell.resisted
    ? [{ kind: 'resist', by: 'your MP', strength: might, against: spell.resisted }]
    : [];
  const followUps = [...resist, ...strikesOf(casting), ...gmTableOf(casting)];
  if (spell.lasts === 'instant') return { sorcerer, aftermath: { name, followUps } };
  const running = runningSpell(sorcerer, casting, on);
  const [next, effect] = spell.quirk === 'meld' ? meld(sorcerer, running, name) : begin(sorcerer, running);
  return { sorcerer: next, aftermath: { name, followUps, effect } };
}
