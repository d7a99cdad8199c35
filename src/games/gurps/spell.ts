import type { Procedure } from '../../engine/action.ts';
import { head, say } from '../../engine/action.ts';
import type { Forecast } from '../../engine/forecast.ts';
import { mustPass, objections } from '../../engine/forecast.ts';
import type { LinkReader } from '../../engine/link.ts';
import { linkTo, readLink } from '../../engine/link.ts';
import { Params, withoutOneOffs } from '../../engine/params.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Sum, Term } from '../../engine/sum.ts';
import { plus, sum, term } from '../../engine/sum.ts';
import { lengthOfTime, MINUTE } from '../../engine/time.ts';
import { capital } from '../../engine/words.ts';
import { NOTHING_HAPPENS } from '../../sorcerer/aftermath.ts';
import type { Aim } from '../../sorcerer/aim.ts';
import { aimOf } from '../../sorcerer/aim.ts';
import { begin, changesTo, hindrances, onAllRolls } from '../../sorcerer/effects.ts';
import { findNamed } from '../../sorcerer/ids.ts';
import { meet } from '../../sorcerer/meeting.ts';
import { stillCasting } from '../../sorcerer/rounds.ts';
import { castingFor } from '../../sorcerer/slow-casts.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { action } from '../../sorcerer/sorcerer.ts';
import type { Named, Person } from '../../sorcerer/state.ts';
import { castOn, readTarget } from '../../sorcerer/target.ts';
import { backfire } from './backfire.ts';
import type { Edition, Spell } from './body.ts';
import { bodyOf, ELEMENTS, editionOf, ifGurps } from './body.ts';
import { fatigueWarnings, payEnergy, refundOf } from './paying.ts';
import { attempt, forecastRoll, succeeded, tooLow, verdict } from './success.ts';

const LANGUAGE_PENALTY = { native: 0, accented: -1, broken: -3 };

/** A spell about to be cast, saved or typed. */
export interface SpellDraft {
  spell: Spell;
  saved: boolean;
  on?: Person;
  /** The skill that cost and time breaks follow: no rune and no GM modifier is in it. */
  skill: Sum;
  edition: Edition;
  /** The GM's price and time, in place of the rules'. */
  cost?: number;
  takes?: number;
  modifiers: Term[];
  allowed: boolean;
}

export function spellSkill(sorcerer: Sorcerer | null, spell: Pick<Spell, 'name' | 'level'>): Sum {
  const language = sorcerer ? bodyOf(sorcerer).language : 'native';
  return sum(term(spell.name, spell.level), term(`${capital(language)} Magick`, LANGUAGE_PENALTY[language]));
}

export function readSpell(sorcerer: Sorcerer | null, link: LinkReader, params: Params, otherwise: Edition): SpellDraft {
  const spells = sorcerer ? bodyOf(sorcerer).spells : [];
  const saved = findNamed(spells, params.spell);
  if (params.spell && !saved)
    link.faults.push({
      why: 'That spell is not on your sheet.',
      mend: { label: 'Type a level', patch: { spell: null } },
    });
  const spell: Spell = {
    id: saved?.id ?? 'typed',
    name: saved?.name ?? 'Spell',
    level: link.whole('skill', saved?.level ?? 10, 0, 99),
    energy: link.whole('energy', saved?.energy ?? 1, 0, 999),
    seconds: link.whole('time', saved?.seconds ?? 1, 1, 999_999),
    minutes: saved?.minutes ?? 0,
    element: link.oneOf('element', ELEMENTS, saved?.element ?? 'none'),
  };
  return {
    spell,
    saved: Boolean(saved),
    on: readTarget(sorcerer, link, 'anyone'),
    skill: spellSkill(sorcerer, spell),
    edition: sorcerer ? editionOf(sorcerer) : otherwise,
    cost: link.whole('cost', undefined, 0, 999),
    takes: link.whole('takes', undefined, 1, 999_999),
    ...link.gm(),
  };
}

const OVERRIDES = ['skill', 'energy', 'time', 'element', 'takes', 'drawing'];

/** What is typed over a saved spell's own figures lasts one cast. */
export const nextDraft = ({ saved, spell }: SpellDraft, params: Params): Params =>
  saved ? { ...withoutOneOffs(params, OVERRIDES), spell: spell.id } : withoutOneOffs(params);

/** One less at skill 15, and at every five levels more. */
export const energyAt = ({ spell, cost }: SpellDraft, skill: number): number =>
  cost ?? Math.max(0, spell.energy - Math.max(0, Math.floor((skill - 10) / 5)));

const TIME_BREAKS: Record<Edition, { slow: number; half: number }> = {
  '4e': { slow: 9, half: 20 },
  '3e': { slow: 11, half: 21 },
};

export function secondsAt({ spell, takes, edition }: SpellDraft, skill: number): number {
  const { slow, half } = TIME_BREAKS[edition];
  const factor = skill <= slow ? 2 : skill >= 25 ? 1 / 4 : skill >= half ? 1 / 2 : 1;
  return takes ?? Math.ceil(spell.seconds * factor);
}

/** What falls on every roll of magic, all of which rest on IQ. */
export const keptModifiers = (sorcerer: Sorcerer | null): Term[] =>
  sorcerer ? [...changesTo(sorcerer, 'IQ'), ...onAllRolls(sorcerer)] : [];

export const spellHindrances = (sorcerer: Sorcerer | null, { spell }: SpellDraft): Refusal[] =>
  sorcerer ? hindrances(sorcerer, spellKey(spell)) : [];

/** Nothing on a critical success, 1 on a failure, and all of it otherwise. `before` is the seconds spent preparing. */
export function* rollSpell(
  caster: Sorcerer,
  draft: SpellDraft,
  target: Sum,
  breaksAt: number,
  before?: number,
): Procedure<Sorcerer> {
  const { id: of, name, minutes } = draft.spell;
  const { grade } = yield* attempt({ key: 'spell', label: name, settled: before === undefined, follows: true }, target);
  yield verdict(grade);
  const [energy, seconds] = [energyAt(draft, breaksAt), secondsAt(draft, breaksAt)];
  const [met, on] = meet(caster, draft.on);
  const owed = { 'Critical success': 0, Success: energy, Failure: Math.min(1, energy), 'Critical failure': energy };
  const refund = refundOf(met, owed[grade]);
  const sorcerer = yield* castingFor(met, (before ?? 0) + seconds - 1, {
    name,
    refund,
    of: succeeded(grade) ? [of] : [],
  });

  const paid = yield* payEnergy(sorcerer, tooLow(target).length ? 0 : owed[grade]);
  const lasts = lengthOfTime(minutes * MINUTE);
  yield head({ headline: succeeded(grade) ? `It is cast${minutes ? `, for ${lasts}` : ''}` : NOTHING_HAPPENS });
  const lands = (now: Sorcerer, person?: Person): Sorcerer =>
    minutes
      ? begin(now, {
          kind: 'spell',
          name,
          of,
          on: person?.id || undefined,
          detail: '',
          until: now.play.clock + minutes * MINUTE,
          lasts,
        })[0]
      : now;
  if (grade === 'Critical failure')
    return yield* backfire('spell', paid, { name, on, lands, key: spellKey(draft.spell) });
  if (!succeeded(grade)) return paid;
  yield say(`${name} is cast, in ${lengthOfTime(seconds)}.`, 'good');
  return lands(paid, on);
}

export const plainTarget = (sorcerer: Sorcerer | null, draft: SpellDraft): Sum =>
  plus(draft.skill, ...keptModifiers(sorcerer), ...draft.modifiers);

export function plainForecast(sorcerer: Sorcerer | null, draft: SpellDraft, faults: Refusal[]): Forecast {
  const target = plainTarget(sorcerer, draft);
  const energy = energyAt(draft, draft.skill.total);
  return {
    ...forecastRoll(target),
    ...objections(faults, [...spellHindrances(sorcerer, draft), ...tooLow(target)], draft.allowed),
    cost: `${energy} FP`,
    aside: [`takes ${lengthOfTime(secondsAt(draft, draft.skill.total))}`],
    warnings: [...fatigueWarnings(sorcerer, energy), ...stillCasting(sorcerer)],
  };
}

export function spellPreview(anyone: Sorcerer | null, params: Params): Forecast & { spell: Spell; aim?: Aim } {
  const sorcerer = ifGurps(anyone);
  const link = readLink(params);
  const draft = readSpell(sorcerer, link, params, '4e');
  return { ...plainForecast(sorcerer, draft, link.faults), spell: draft.spell, aim: aimOf(sorcerer, draft.on) };
}

export const castSpell = action(Params, function* (sorcerer, params): Procedure<Sorcerer> {
  const draft = readSpell(sorcerer, readLink(params), params, '4e');
  yield head({
    title: castOn(draft.spell.name, draft.on),
    again: { label: 'Cast again', link: linkTo('spell', nextDraft(draft, params)) },
  });
  yield* mustPass(spellPreview(sorcerer, params));
  return yield* rollSpell(sorcerer, draft, plainTarget(sorcerer, draft), draft.skill.total);
});

export const spellKey = ({ id }: Named): string => `spell/${id}`;
