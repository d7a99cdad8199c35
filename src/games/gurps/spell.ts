import type { Forecast } from '../../engine/forecast.ts';
import type { LinkReader } from '../../engine/link.ts';
import { readLink } from '../../engine/link.ts';
import { span } from '../../engine/lists.ts';
import { only, type Params, withoutOneOffs } from '../../engine/params.ts';
import type { Sum, Term } from '../../engine/sum.ts';
import { plus, term } from '../../engine/sum.ts';
import { lengthOfTime } from '../../engine/time.ts';
import { percent } from '../../engine/words.ts';
import type { CastLine } from '../../sorcerer/castable.ts';
import { changesTo, onAllRolls } from '../../sorcerer/effects.ts';
import { findNamed } from '../../sorcerer/ids.ts';
import { isMe } from '../../sorcerer/people.ts';
import { lastSetting } from '../../sorcerer/shortcuts.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import type { Named, Person, SpellOn } from '../../sorcerer/state.ts';
import type { Meant } from '../../sorcerer/target.ts';
import { aimedAt, chosenTarget, readTarget } from '../../sorcerer/target.ts';
import type { Edition, Mana } from './body.ts';
import { bodyOf, ELEMENTS, editionOf, MANA, NOTHING_LISTED, type Spell, spellSkill } from './body.ts';
import type { Payment } from './energy.ts';
import { costText, readPayment } from './energy.ts';
import type { Cost, SpellClass } from './listing.ts';
import { CLASSES, classesIn, DOUBTFUL, readCost, readResistance, readTime, upkeepShare } from './listing.ts';
import { oddsOfOvercoming } from './quick-contest.ts';
import type { Judge } from './success.ts';
import { gradeOf, LEAST_SKILL } from './success.ts';
/** A spell about to be cast, saved or typed. */
export interface SpellDraft {
  spell: Spell;
  saved: boolean;
  on?: Person;
  /** The skill that cost and time breaks follow: no rune and no GM modifier is in it. */
  skill: Sum;
  edition: Edition;
  mana: Mana;
  kind: SpellClass;
  listed: Cost;
  /** What is put in, for each yard of an area, and the seconds that the book gives. Either may have to be asked. */
  energy?: number;
  seconds?: number;
  /** What a Missile can take in each second. */
  perSecond: number;
  radius: number;
  /** What the radius or the subject's size multiplies the energy by. */
  times: number;
  /** Yards to the subject, for a spell that they count against. */
  distance?: number;
  unseen: boolean;
  spellsOn: Term[];
  payment: Payment;
  /** The GM's price and time, in place of the rules'. */
  cost?: number;
  takes?: number;
  modifiers: Term[];
  allowed: boolean;
}

export const spellKey = ({ id }: Named): string => `spell/${id}`;

export const MISSILE_SECONDS = 3;

/** What the running spells take from a roll that comes after so many seconds. One that can be maintained is taken to be. */
export function spellsOn(sorcerer: Sorcerer | null, after = 0): Term[] {
  const { effects = [], clock = 0 } = sorcerer?.play ?? {};
  const running = effects.filter(
    ({ spellOn, until, since }) => since <= clock && (spellOn?.upkeep || until === null || until > clock + after),
  );
  const count = (takes: SpellOn['takes']): number => running.filter(({ spellOn }) => spellOn?.takes === takes).length;
  return [term('spells on', -count('on')), term('concentrating', -3 * count('concentration'))];
}

/** An Information spell that covers an area is costed as one. */
function usualClass({ class: listed }: Spell): SpellClass {
  const [first = 'regular', ...others] = classesIn(listed);
  return first === 'information' && others.includes('area') ? 'area' : first;
}

export const isInformation = ({ kind, spell }: Pick<SpellDraft, 'kind' | 'spell'>): boolean =>
  kind === 'information' || classesIn(spell.class).includes('information');

/** A spell that is thrown or resisted is for a foe, and any other for a friend. */
export const meantFor = (spell: Spell): Meant =>
  readResistance(spell.resist) || ['missile', 'melee'].includes(usualClass(spell))
    ? 'foe'
    : spell.class
      ? 'friend'
      : 'anyone';

function costOf(
  spell: Spell,
  kind: SpellClass,
  edition: Edition,
  magery: number,
): Pick<SpellDraft, 'listed' | 'perSecond'> {
  const listed = readCost(spell.cost, magery, kind === 'area');
  if (kind !== 'missile') return { listed, perSecond: 0 };
  const step = listed.choices[0]?.energy || 1;
  const steps = edition === '4e' ? magery : 1;
  const choices = span(1, MISSILE_SECONDS * steps).map((n) => ({ energy: n * step }));
  return { listed: { choices, least: 0 }, perSecond: step * steps };
}

export function readSpell(sorcerer: Sorcerer | null, link: LinkReader, params: Params, otherwise: Edition): SpellDraft {
  const body = sorcerer ? bodyOf(sorcerer) : undefined;
  const saved = findNamed(body?.spells ?? [], params.spell);
  if (params.spell && !saved)
    link.faults.push({
      why: 'That spell is not on your sheet.',
      mend: { label: 'Type a level', patch: { spell: null } },
    });
  const known = saved ?? { ...NOTHING_LISTED, id: 'typed', name: 'Spell', level: 10, cost: '1' };
  const spell: Spell = {
    ...known,
    level: link.whole('skill', known.level, 0, 99),
    resist: link.text('resist') ?? known.resist,
    element: link.oneOf('element', ELEMENTS, known.element),
  };
  const edition = sorcerer ? editionOf(sorcerer) : otherwise;
  const mana = link.oneOf('mana', MANA, body?.mana ?? 'normal');
  const kind = link.oneOf('class', CLASSES, usualClass(spell));
  const { listed, perSecond } = costOf(spell, kind, edition, body?.magery || 1);
  const said = readLink((sorcerer && lastSetting(sorcerer, spellKey(spell))) ?? {});
  const [radius, size] = [link.whole('radius', 1, 1, 999), link.whole('size', 0, 0, 99)];
  const sized = kind === 'regular' ? Math.max(1, edition === '4e' ? 1 + size : size) : 1;
  const distance = link.whole('distance', 0, 0, 999);
  const ranged = (kind === 'regular' || kind === 'area') && !isInformation({ kind, spell });
  const draft: SpellDraft = {
    ...{ spell, edition, mana, kind, listed, perSecond, radius },
    saved: Boolean(saved),
    on: readTarget(sorcerer, link, meantFor(spell)),
    skill: spellSkill(sorcerer, spell, mana),
    energy: link.whole('energy', listed.choices[0]?.energy ?? said.whole('energy', undefined, 0, 999), 0, 999),
    seconds: link.whole(
      'time',
      kind === 'missile' || kind === 'blocking'
        ? 1
        : (readTime(spell.time) ?? said.whole('time', undefined, 1, 999_999)),
      1,
      999_999,
    ),
    times: kind === 'area' ? radius : sized,
    distance: ranged ? distance : undefined,
    unseen: link.whole('unseen', 0, 0, 1) === 1 && ranged,
    spellsOn: [],
    payment: { ...readPayment(sorcerer, link), burnt: link.whole('hp', 0, 0, 999) },
    cost: link.whole('cost', undefined, 0, 999),
    takes: link.whole('takes', undefined, 1, 999_999),
    ...link.gm(),
  };
  return {
    ...draft,
    spellsOn: spellsOn(sorcerer, secondsAt(draft, draft.skill.total) - Number(sorcerer?.play.fight !== undefined)),
  };
}

const hasDial = ({ choices }: Cost): boolean => choices.length > 1;

const OVERRIDES = ['skill', 'time', 'element', 'takes', 'drawing', 'hp', 'resist'];

/** What is typed over a saved spell's own figures lasts one cast. */
export const nextDraft = ({ saved, spell, listed }: SpellDraft, params: Params): Params =>
  saved
    ? { ...withoutOneOffs(params, [...OVERRIDES, ...(hasDial(listed) ? [] : ['energy'])]), spell: spell.id }
    : withoutOneOffs(params, ['hp']);

/** The link of a saved spell's row: as it was last cast, and on the Cast list's target. */
export function rowParams(sorcerer: Sorcerer, spell: Spell, also: string[] = []): Params {
  const { listed } = costOf(spell, usualClass(spell), editionOf(sorcerer), bodyOf(sorcerer).magery || 1);
  const last = lastSetting(sorcerer, spellKey(spell)) ?? {};
  const dialled = hasDial(listed) && listed.choices.some(({ energy }) => `${energy}` === last.energy);
  return {
    spell: spell.id,
    ...only(last, [...(dialled ? ['energy'] : []), 'radius', ...also]),
    ...aimedAt(chosenTarget(sorcerer, meantFor(spell))),
  };
}

/** One less at skill 15, and at every five levels more. A Blocking spell gets none. */
export const discountAt = ({ kind }: SpellDraft, skill: number): number =>
  kind === 'blocking' ? 0 : Math.max(0, Math.floor((skill - 10) / 5));

/** A tenth times 30 is a hair over 3 in binary. */
const roundedUp = (energy: number): number => Math.ceil(Number(energy.toFixed(6)));

const fullEnergy = ({ energy = 0, times, listed }: SpellDraft): number =>
  Math.max(listed.least, roundedUp(energy * times));

export const energyAt = (draft: SpellDraft, skill: number): number =>
  draft.cost ?? Math.max(0, fullEnergy(draft) - discountAt(draft, skill));

export const costIsKnown = ({ cost, energy }: SpellDraft): boolean => (cost ?? energy) !== undefined;

/** Before the discount. Nothing if the wording does not say. */
export function upkeepOf(draft: SpellDraft): number | undefined {
  const { spell, kind, listed, energy, times } = draft;
  const share = upkeepShare(spell.upkeep);
  if (share) return energy === undefined ? undefined : roundedUp(share * fullEnergy(draft));
  const { choices, least } = readCost(spell.upkeep, 1, kind === 'area');
  // An upkeep that rises with the cost stands at the same place on its dial.
  const place =
    choices.length === 1
      ? 0
      : choices.length === listed.choices.length
        ? listed.choices.findIndex((each) => each.energy === energy)
        : -1;
  const each = choices[place]?.energy;
  return each === undefined ? undefined : Math.max(least, roundedUp(each * times));
}

const TIME_BREAKS: Record<Edition, { slow: number; half: number }> = {
  '4e': { slow: 9, half: 20 },
  '3e': { slow: 11, half: 21 },
};

/** Skill never hurries a Missile, and a Blocking spell takes no time. */
export function secondsAt(
  { seconds = 1, energy = 0, perSecond, kind, takes, edition }: SpellDraft,
  skill: number,
): number {
  if (takes !== undefined) return takes;
  if (kind === 'blocking') return 0;
  if (kind === 'missile') return Math.max(1, Math.ceil(energy / perSecond));
  const { slow, half } = TIME_BREAKS[edition];
  return Math.ceil(seconds * (skill <= slow ? 2 : skill >= half ? 1 / 2 ** Math.floor((skill - 15) / 5) : 1));
}

/** What falls on every roll of magic, all of which rest on IQ. */
export const keptModifiers = (sorcerer: Sorcerer | null): Term[] =>
  sorcerer ? [...changesTo(sorcerer, 'IQ'), ...onAllRolls(sorcerer)] : [];

/** What falls on the roll for the spell itself. */
export const situation = (draft: SpellDraft): Term[] => [
  term('distance', -(draft.distance ?? 0)),
  term('unseen', draft.unseen ? -5 : 0),
  ...draft.spellsOn,
  term('HP burnt', -Math.min(draft.payment.burnt ?? 0, energyAt(draft, draft.skill.total))),
];

export const plainTarget = (sorcerer: Sorcerer | null, draft: SpellDraft): Sum =>
  plus(draft.skill, ...situation(draft), ...keptModifiers(sorcerer), ...draft.modifiers);

const judgeInVeryHighMana: Judge = (skill, roll) =>
  skill >= LEAST_SKILL && gradeOf(skill, roll) === 'Failure' ? 'Critical failure' : gradeOf(skill, roll);

export const judgeOf = ({ mana }: SpellDraft): Judge => (mana === 'very-high' ? judgeInVeryHighMana : gradeOf);

/** "3 FP", or what the book says if that is no number. */
export function costLine(sorcerer: Sorcerer | null, draft: SpellDraft): string {
  const { spell, skill, payment } = draft;
  if (costIsKnown(draft)) return costText(sorcerer, energyAt(draft, skill.total), payment);
  return spell.cost && spell.cost !== DOUBTFUL ? `cost “${spell.cost}”` : 'cost to be asked';
}

export function timeLine(draft: SpellDraft, before = 0): string {
  if ((draft.takes ?? draft.seconds) === undefined) return `“${draft.spell.time}”`;
  return lengthOfTime(before + secondsAt(draft, draft.skill.total));
}

/** "radius 3" or "torch", where the cost hangs on it. */
export function settingText({ kind, radius, listed, energy }: SpellDraft): string {
  const dialled =
    hasDial(listed) && (listed.choices.find((each) => each.energy === energy)?.name ?? `strength ${energy}`);
  return [dialled, kind === 'area' && `radius ${radius}`].filter(Boolean).join(', ');
}

/** A spell's row, with whatever explains its figures. */
export function spellLine(sorcerer: Sorcerer, draft: SpellDraft, line: CastLine): CastLine {
  const forgotten = sorcerer.play.effects.some(({ stops }) => stops === spellKey(draft.spell));
  return {
    ...line,
    note: [line.note, settingText(draft), draft.mana === 'low' && 'low mana', forgotten && 'forgotten for now']
      .filter(Boolean)
      .join(', '),
  };
}

/** What a resisted spell meets in its target. `over` gives the mean of something across the levels that it may be rolled at. */
export function overcoming(
  { spell, on }: SpellDraft,
  over: (worth: (level: number) => number) => number,
): Pick<Forecast, 'inAll' | 'against'> {
  const resistance = readResistance(spell.resist);
  if (!resistance || !on || isMe(on)) return {};
  const theirs = on.figures[resistance.figure ?? ''];
  if (theirs === undefined)
    return { against: resistance.figure ? `their ${resistance.figure} is not known` : `resisted by ${spell.resist}` };
  return {
    inAll: percent(over((level) => oddsOfOvercoming(resistance, theirs, level))),
    against: `against ${resistance.figure} ${theirs}`,
  };
}
