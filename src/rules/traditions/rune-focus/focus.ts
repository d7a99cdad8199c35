import { type Castable, type CastLine, known } from '../../castable.ts';
import { passTime } from '../../clock.ts';
import { backfire } from '../../games/gurps/backfire.ts';
import { bodyOf, ifGurps, runeLoreOf, type Spell } from '../../games/gurps/body.ts';
import { payEnergy } from '../../games/gurps/fatigue.ts';
import {
  energyAt,
  keptModifiers,
  plainForecast,
  plainTarget,
  readSpell,
  rollSpell,
  type SpellDraft,
  secondsAt,
  spellHindrances,
  spellKey,
} from '../../games/gurps/spell.ts';
import {
  attempt,
  forecastRoll,
  gradeOf,
  LEAST_SKILL,
  oddsAt,
  type Rolled,
  succeeded,
  THREE_DICE,
  tooLow,
  verdict,
} from '../../games/gurps/success.ts';
import { lastSetting, remember } from '../../habits.ts';
import { head, type Procedure, type Refusal, say } from '../../kit/action.ts';
import { odds } from '../../kit/dice.ts';
import { type Forecast, mustPass, objections } from '../../kit/forecast.ts';
import { linkTo, type Params, readLink, withoutOneOffs } from '../../kit/link.ts';
import { span } from '../../kit/lists.ts';
import { plus, type Sum, sum, term } from '../../kit/sum.ts';
import { ruling } from '../../kit/switch.ts';
import { lengthOfTime } from '../../kit/time.ts';
import { figure, percent, signed } from '../../kit/words.ts';
import type { Sorcerer } from '../../sorcerer.ts';
import { maneuversOf } from './maneuvers.ts';
import { bonusOf, MEDIA, type Medium } from './media.ts';
import { MANEUVERS, MISDRAWN } from './switches.ts';

interface Focus extends SpellDraft {
  /** None: the spell is cast with no rune. */
  medium?: Medium;
  /** Rune Lore, or the rune's own maneuver. */
  lore: Sum;
  unlearnt: Refusal[];
  drawing: number;
  faults: Refusal[];
}

function readFocus(sorcerer: Sorcerer | null, params: Params): Focus {
  const link = readLink(params);
  const draft = readSpell(sorcerer, link, params, '3e');
  const id = link.oneOf('medium', ['none', ...MEDIA.map((medium) => medium.id)], 'thought');
  const byRune = ruling(sorcerer, MANEUVERS) === 'on';
  const rune = maneuversOf(sorcerer).find(({ name }) => name === (params.rune ?? name));
  const level = byRune ? rune?.level : sorcerer ? runeLoreOf(sorcerer) : link.whole('lore', 10, 0, 99);
  const why = byRune
    ? 'At your table each rune is its own maneuver. Pick one, or add one to your sheet.'
    : 'Drawing a rune needs Rune Lore, and your sheet has none.';
  return {
    ...draft,
    medium: MEDIA.find((medium) => medium.id === id),
    lore: sum(term(byRune ? (rune?.name ?? 'Rune') : 'Rune Lore', level ?? 0)),
    unlearnt: level === undefined ? [{ why, mend: { label: 'Cast with no rune', patch: { medium: 'none' } } }] : [],
    drawing: link.whole('drawing', 10 * draft.spell.seconds, 0, 9_999_999),
    faults: link.faults,
  };
}

const loreTarget = (sorcerer: Sorcerer | null, focus: Focus, medium: Medium): Sum =>
  plus(
    focus.lore,
    term(medium.name.toLowerCase(), bonusOf(medium, focus.spell)),
    ...keptModifiers(sorcerer),
    ...focus.modifiers,
  );

/** A success never takes from the spell, and a failure always does. */
const marginOf = ({ grade, target, roll }: Rolled): number =>
  succeeded(grade) ? Math.max(0, target - roll) : Math.min(-1, target - roll);

const aided = (sorcerer: Sorcerer | null, { skill }: Focus, lore: Rolled): Sum =>
  plus(skill, term('rune', marginOf(lore)), ...keptModifiers(sorcerer));

/** The spell's level after a Rune Lore roll, or nothing if it cannot then be cast. */
function levelAfter(sorcerer: Sorcerer | null, focus: Focus, target: number, roll: number): number | undefined {
  const grade = gradeOf(target, roll);
  return grade === 'Critical failure' ? undefined : aided(sorcerer, focus, { grade, target, roll }).total;
}

function worksInTheEnd(sorcerer: Sorcerer | null, focus: Focus, medium?: Medium): number {
  if (!medium) return oddsAt(plainTarget(sorcerer, focus).total);
  const target = loreTarget(sorcerer, focus, medium).total;
  if (target < LEAST_SKILL || (focus.unlearnt.length && !focus.allowed)) return 0;
  return odds(THREE_DICE, (roll) => oddsAt(levelAfter(sorcerer, focus, target, roll) ?? 0));
}

const timeWith = (focus: Focus, medium?: Medium): string =>
  lengthOfTime((medium ? focus.drawing : 0) + secondsAt(focus, focus.skill.total));

export interface FocusView extends Forecast {
  spell: Spell;
  saved: boolean;
  pinned: boolean;
  key: string;
  spells: string[];
  /** The runes to pick from, where each is a maneuver. */
  runes?: string[];
  medium: string;
  media: { id: string; name: string; how: string; time: string; works: string }[];
  drawing: number;
  takes: number;
  /** What each Rune Lore roll leaves the spell at. */
  outcomes: [roll: number, level: string, works: string][];
  calculator: boolean;
}

export function focusPreview(anyone: Sorcerer | null, params: Params): FocusView {
  const sorcerer = ifGurps(anyone);
  const focus = readFocus(sorcerer, params);
  const { spell, saved, medium, drawing } = focus;
  const target = medium && loreTarget(sorcerer, focus, medium);
  const broken = target
    ? [...spellHindrances(sorcerer, focus), ...(focus.unlearnt.length ? focus.unlearnt : tooLow(target))]
    : [];
  const key = spellKey(spell);
  return {
    ...plainForecast(sorcerer, focus, focus.faults),
    ...(target && {
      ...forecastRoll(target),
      ...objections(focus.faults, broken, focus.allowed),
      ranges: `then the spell at ${figure(focus.skill.total)} ± the margin: ${percent(worksInTheEnd(sorcerer, focus, medium))} in the end`,
      aside: [`${sorcerer ? 'clock moves' : 'takes'} ${timeWith(focus, medium)}`],
    }),
    ...{ spell, saved, key, drawing },
    pinned: sorcerer?.habits.pinned.includes(key) ?? false,
    spells: sorcerer ? bodyOf(sorcerer).spells.map(({ name }) => name) : [],
    runes: ruling(sorcerer, MANEUVERS) === 'on' ? maneuversOf(sorcerer).map(({ name }) => name) : undefined,
    medium: medium?.id ?? 'none',
    media: [undefined, ...MEDIA].map((each) => ({
      id: each?.id ?? 'none',
      name: each ? `${each.name} ${signed(bonusOf(each, spell))}` : 'No rune',
      how: each ? `${each.name}: ${each.how}.` : '',
      time: timeWith(focus, each),
      works: percent(worksInTheEnd(sorcerer, focus, each)),
    })),
    takes: secondsAt(focus, focus.skill.total),
    outcomes: span(3, target ? 18 : 0).map((roll) => {
      const level = levelAfter(sorcerer, focus, target?.total ?? 0, roll);
      return [roll, level === undefined ? 'lost' : figure(level), percent(oddsAt(level ?? 0))];
    }),
    calculator: !sorcerer,
  };
}

export function* castWithRune(caster: Sorcerer, params: Params): Procedure<Sorcerer> {
  const focus = readFocus(caster, params);
  const { spell, skill, medium } = focus;
  const setting = withoutOneOffs(params);
  yield head({ title: spell.name, again: { label: 'Cast again', link: linkTo('focus', setting) } });
  yield* mustPass(focusPreview(caster, params));
  const { skill: _, ...lasting } = setting;
  const sorcerer = focus.saved ? remember(caster, spellKey(spell), lasting) : caster;
  if (!medium) return yield* rollSpell(sorcerer, focus, plainTarget(sorcerer, focus), skill.total, true);

  const lore = yield* attempt(
    { key: 'lore', label: focus.lore.terms[0]?.label ?? '', settled: true },
    loreTarget(sorcerer, focus, medium),
  );
  yield say(`The rune takes ${lengthOfTime(focus.drawing)}.`);
  const drawn = yield* passTime(sorcerer, focus.drawing, false);
  if (lore.grade === 'Critical failure') {
    yield verdict(lore.grade);
    const backfires = ruling(sorcerer, MISDRAWN) === 'backfire';
    yield say(
      backfires ? 'The rune is misdrawn, and the spell backfires.' : 'You lose your focus, and cannot cast it at all.',
      'bad',
    );
    return backfires
      ? yield* backfire('lore', yield* payEnergy(drawn, energyAt(focus, skill.total)), spell.name)
      : drawn;
  }
  const target = aided(sorcerer, focus, lore);
  const critical = lore.grade === 'Critical success';
  yield say(
    `${lore.grade} at the rune: ${signed(marginOf(lore))}, so the spell is at ${figure(target.total)}.`,
    succeeded(lore.grade) ? 'good' : 'plain',
  );
  if (critical) yield say('After a critical, cost and time follow the raised level.', 'best');
  const breaksAt = skill.total + (critical ? marginOf(lore) : 0);
  const cast = tooLow(target).length ? drawn : yield* passTime(drawn, secondsAt(focus, breaksAt), false);
  return yield* rollSpell(cast, focus, target, breaksAt, false);
}

function lineOf(sorcerer: Sorcerer, spell: Spell): CastLine {
  const params = lastSetting(sorcerer, spellKey(spell)) ?? { spell: spell.name, medium: 'none' };
  const focus = readFocus(sorcerer, params);
  const { medium, skill } = focus;
  return {
    runes: [],
    note: `at ${figure(skill.total)}, ${medium ? `${medium.name.toLowerCase()} rune` : 'no rune'}: ${energyAt(focus, skill.total)} FP, ${timeWith(focus, medium)}`,
    figure: `${Math.round(100 * worksInTheEnd(sorcerer, focus, medium))}%`,
    link: linkTo('focus', params),
  };
}

export const focusRows = (sorcerer: Sorcerer): Castable[] =>
  bodyOf(sorcerer).spells.map((spell) => known(spellKey(spell), spell.name, () => lineOf(sorcerer, spell)));
