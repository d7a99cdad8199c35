import { type Castable, known } from '../../castable.ts';
import { passTime } from '../../clock.ts';
import { begin, hindrances } from '../../effects.ts';
import { type FollowUp, offerFollowUps } from '../../follow-ups.ts';
import { gameOf } from '../../game.ts';
import { strikeRank } from '../../games/legend/strike-rank.ts';
import { legendLevel, skillTest } from '../../games/legend/success.ts';
import { bodyOf } from '../../games/runequest/body.ts';
import { magicPoints, payers, purse, tiredness } from '../../games/runequest/pools.ts';
import { castingRoll, forecastOdds, succeeded } from '../../games/runequest/success.ts';
import { lastSetting, remember } from '../../habits.ts';
import { head, type Option, type Procedure, type Refusal, refuse, say } from '../../kit/action.ts';
import { d, diceName } from '../../kit/dice.ts';
import { type Forecast, mustPass, objections } from '../../kit/forecast.ts';
import { linkTo, type Params, readLink, withoutOneOffs } from '../../kit/link.ts';
import { span } from '../../kit/lists.ts';
import { type Stepper, stepper } from '../../kit/stepper.ts';
import { arithmetic, type Sum, sum, term } from '../../kit/sum.ts';
import { lengthOfTime, MINUTE } from '../../kit/time.ts';
import { counted, figure } from '../../kit/words.ts';
import { drain, left } from '../../pools.ts';
import { type Sorcerer, tick } from '../../sorcerer.ts';
import { burn, shortOfFuel } from './fuel.ts';
import { findSpell, idOf, keyOf, learningOf, manipulationLimit, type Spell, withSpell } from './learning.ts';

export const TARGETS = ['unwilling', 'willing', 'unconscious'] as const;
const SOURCES = {
  memory: 'Memory',
  grimoire: 'Grimoire',
  spirit: 'Bound spirit',
  item: 'Item',
  borrowed: 'Another’s grimoire',
};

interface Draft {
  spell: Spell;
  levels: number;
  ranks: number;
  actions: number;
  from: keyof typeof SOURCES;
  target: (typeof TARGETS)[number];
  chance: Sum;
  cost: number;
  /** The strike rank now, before the spell lowers it. */
  rank: number;
  payFirst?: string;
  last: string[];
  allowed: boolean;
  faults: Refusal[];
}

export const sorceryChance = (sorcerer: Sorcerer, ...more: Sum['terms']): Sum =>
  sum(term('Sorcery', learningOf(sorcerer).sorcery), ...more, tiredness(sorcerer));

function readDraft(sorcerer: Sorcerer, spell: Spell, params: Params): Draft {
  const link = readLink(params);
  const [levels, ranks, actions] = [
    link.whole('levels', 1, 1, 99),
    link.whole('ranks', 0, 0, 99),
    link.whole('actions', 0, 0, 99),
  ];
  const pools = purse(sorcerer).map(({ id }) => id);
  const { modifiers, allowed } = link.gm();
  const pool = strikeRank(sorcerer);
  const aids = [term('strike ranks', 2 * ranks), term('actions', 20 * actions), tiredness(sorcerer)];
  return {
    ...{ spell, levels, ranks, actions, allowed },
    from: link.oneOf('from', ['memory', spell.kept], spell.memorised ? 'memory' : spell.kept),
    target: link.oneOf('target', TARGETS, 'unwilling'),
    chance: sum(term(spell.name, spell.skill), ...aids, ...sorcerer.play.modifiers, ...modifiers),
    cost: link.whole('cost', levels, 0, 999),
    rank: pool ? left(sorcerer, pool) : 0,
    payFirst: link.oneOf('pay', pools, '') || undefined,
    last: link.list('last', (id) => pools.includes(id)) ?? [],
    faults: link.faults,
  };
}

const fromABook = ({ from }: Draft): boolean => from === 'grimoire' || from === 'borrowed';

const rankAfter = ({ rank, levels, ranks }: Draft): number => Math.max(0, rank - levels - ranks);

const locked = (sorcerer: Sorcerer, { deciphered }: Spell): boolean =>
  typeof deciphered === 'number' && learningOf(sorcerer).sorcery <= deciphered;

function* rulesBroken(sorcerer: Sorcerer, draft: Draft): Generator<Refusal> {
  const { spell, levels, ranks, from, rank } = draft;
  const { sorcerer: trained } = learningOf(sorcerer);
  const limit = manipulationLimit(sorcerer);
  const setTo = (name: string, value: number): Refusal['mend'] => ({
    label: `Use ${counted(value, name.slice(0, -1))}`,
    patch: { [name]: `${value}` },
  });
  yield* hindrances(sorcerer);
  if (left(sorcerer, magicPoints(sorcerer)) <= 0)
    yield { why: 'With your own POW at 0 you cannot cast, even from a store.' };
  if (levels > Math.min(spell.levels, limit)) {
    const why =
      levels > spell.levels
        ? `You know ${counted(spell.levels, 'level')} of ${spell.name}.`
        : `Your manipulation limit is ${limit}.`;
    yield { why, mend: limit ? setTo('levels', Math.min(spell.levels, limit)) : undefined };
  } else if (from === 'memory' && levels > spell.memorised)
    yield {
      why: `You hold ${counted(spell.memorised, 'level')} of it in mind.`,
      mend: { label: `Cast from: ${SOURCES[spell.kept]}`, patch: { from: spell.kept } },
    };
  const spare = Math.max(0, rank - levels);
  if (ranks > spare)
    yield { why: `At SR ${rank} you have ${counted(spare, 'strike rank')} to spare.`, mend: setTo('ranks', spare) };
  if (fromABook(draft) && !trained) yield { why: 'Only a trained sorcerer can read a grimoire.' };
  if (from === 'borrowed' && locked(sorcerer, spell))
    yield { why: `Its notation defeated you. You can try again when Sorcery passes ${spell.deciphered}%.` };
}

function effectOf({ spell, levels }: Pick<Draft, 'spell' | 'levels'>): string {
  const each = spell.perLevel && (levels > 1 ? `${levels} × ${spell.perLevel}` : spell.perLevel);
  return [
    spell.die && diceName(d(levels, spell.die)),
    each,
    spell.range,
    spell.minutes && lengthOfTime(spell.minutes * MINUTE),
  ]
    .filter(Boolean)
    .join(', ');
}

const mustDecipher = ({ from, spell }: Draft): boolean => from === 'borrowed' && spell.deciphered !== true;

const deciphering = (sorcerer: Sorcerer): Sum => sorceryChance(sorcerer, term('another’s notation', -20));

export interface GrimoireCast extends Forecast {
  name: string;
  key: string;
  pinned: boolean;
  resisted: boolean;
  effect: string;
  dials: Stepper[];
  from: string;
  sources: Record<string, string>;
  pools: Option[];
}

function forecast(sorcerer: Sorcerer, draft: Draft): GrimoireCast {
  const { spell, levels, ranks, actions, chance, cost, rank } = draft;
  const { asks, broken } = shortOfFuel(sorcerer, cost, draft.last);
  const odds = forecastOdds((roll) => legendLevel(chance.total, roll));
  const upTo = (most: number, now: number, least = 0): number[] => span(least, Math.min(99, Math.max(most, now)));
  const bonus = (each: number, unit: string) => (value: number) => ({
    value,
    gives: `+${each * value}%`,
    costs: counted(value, unit),
  });
  return {
    ...odds,
    odds: odds.odds.filter(({ name }) => name !== 'Special'),
    ...objections([...draft.faults, ...asks], [...rulesBroken(sorcerer, draft), ...broken], draft.allowed),
    figure: figure(chance.total),
    arithmetic: arithmetic(chance),
    cost: `${cost} MP`,
    aside: [`SR ${rankAfter(draft)}`, fromABook(draft) ? `takes ${counted(levels, 'round')}` : '', 'failing costs 0'],
    warnings: mustDecipher(draft)
      ? [`First you must read another’s notation, at ${figure(deciphering(sorcerer).total)}%.`]
      : [],
    name: spell.name,
    key: keyOf(spell),
    pinned: sorcerer.habits.pinned.includes(keyOf(spell)),
    resisted: spell.resisted,
    effect: effectOf(draft),
    dials: [
      stepper('levels', 'Levels', levels, upTo(spell.levels, levels, 1), (value) => ({
        value,
        gives: `${value} of ${spell.levels}`,
        costs: `${value} MP, ${value} SR`,
      })),
      stepper('ranks', 'Extra strike ranks', ranks, upTo(rank - levels, ranks), bonus(2, 'rank')),
      stepper('actions', 'Extra actions', actions, upTo(6, actions + 1), bonus(20, 'action')),
    ],
    from: draft.from,
    sources: { memory: SOURCES.memory, [spell.kept]: SOURCES[spell.kept] },
    pools: payers(sorcerer),
  };
}

export interface Casting {
  spell: string;
  params: Params;
}

export function preview(sorcerer: Sorcerer | null, { spell: id, params }: Casting): GrimoireCast | null {
  const spell = findSpell(sorcerer, id);
  return sorcerer && spell ? forecast(sorcerer, readDraft(sorcerer, spell, params)) : null;
}

function* start(sorcerer: Sorcerer, { spell: id, params }: Casting, verb = ''): Procedure<Draft> {
  const spell = findSpell(sorcerer, id) ?? (yield* refuse('That spell is not on your sheet.'));
  const draft = readDraft(sorcerer, spell, params);
  yield head({
    title: `${verb}${spell.name}`,
    again: { label: 'Cast again', link: linkTo(`grimoire/${id}`, withoutOneOffs(params)) },
  });
  yield* mustPass(forecast(sorcerer, draft));
  return draft;
}

/** Strike rank stays down for the rest of the encounter, whether or not the spell works. */
function* slowDown(sorcerer: Sorcerer, draft: Draft): Procedure<Sorcerer> {
  const pool = strikeRank(sorcerer);
  yield say(`You act on SR ${rankAfter(draft)} until the encounter ends.`);
  return pool ? drain(sorcerer, pool, draft.levels + draft.ranks) : sorcerer;
}

export function* abort(sorcerer: Sorcerer, given: Casting): Procedure<Sorcerer> {
  const draft = yield* start(sorcerer, given, 'Abort ');
  yield say('An aborted spell costs no POW.');
  return yield* slowDown(sorcerer, draft);
}

export function* cast(caster: Sorcerer, given: Casting): Procedure<Sorcerer> {
  const draft = yield* start(caster, given);
  const { spell, levels, target } = draft;
  const { name, minutes } = spell;
  let now = remember(caster, keyOf(spell), withoutOneOffs(given.params));
  if (mustDecipher(draft)) {
    const read = yield* skillTest('notation', 'Read the notation', deciphering(now));
    now = withSpell(now, { ...spell, deciphered: read || learningOf(now).sorcery });
    yield read
      ? say('You understand the notation.', 'good')
      : say('The notation is beyond you until your Sorcery rises.', 'bad');
    if (!read) {
      yield head({ again: undefined });
      return now;
    }
  }

  const level = yield* castingRoll(name, draft.chance, legendLevel);
  if (level === 'Critical' || level === 'Fumble')
    yield say(`The rules give a ${level.toLowerCase()} nothing extra, but the GM may.`);
  if (fromABook(draft)) {
    yield say(`Reading it takes ${counted(levels, 'round')}.`);
    now = yield* passTime(now, levels * gameOf(now.sheet.body).round(now), false);
  }
  now = yield* slowDown(now, draft);
  if (!succeeded(level)) {
    yield say('A failed spell costs no POW.');
    return now;
  }
  now = tick(yield* burn(now, draft.cost, draft.payFirst, draft.last), keyOf(spell));
  const effect = effectOf(draft);
  yield say(`${name} ${levels} is cast${effect && `: ${effect}`}.`, 'good');
  if (spell.resisted && target !== 'unwilling') yield say(`The target is ${target}, and does not resist.`);

  const contest = {
    by: 'your POW',
    strength: bodyOf(now).stats.POW,
    against: 'POW',
    powCheck: spell.powCheck,
  } as const;
  const rolls: FollowUp[] = spell.die
    ? [{ kind: 'dice', label: 'Effect', dice: d(levels, spell.die), text: 'It comes to #.' }]
    : [];
  const followUps: FollowUp[] =
    spell.resisted && target === 'unwilling' ? [{ kind: 'resist', ...contest }, ...rolls] : rolls;
  if (!minutes) return yield* offerFollowUps(now, [{ name, followUps }]);
  const until = now.play.clock + minutes * MINUTE;
  const [running, id] = begin(now, {
    kind: 'spell',
    name: `${name} ${levels}`,
    detail: 'End dispels it, as a free action',
    until,
    lasts: '',
    rolls,
  });
  return yield* offerFollowUps(running, [{ name, followUps, effect: id }]);
}

export const spellRows = (sorcerer: Sorcerer): Castable[] =>
  learningOf(sorcerer).spells.map((spell) => {
    const beyond = spell.kept === 'borrowed' && locked(sorcerer, spell);
    const row = known(keyOf(spell), spell.name, () => {
      const last = lastSetting(sorcerer, keyOf(spell));
      const params = last ?? { levels: '1', ranks: '0', actions: '0' };
      const { levels, from, chance } = readDraft(sorcerer, spell, params);
      const setting = `${last ? 'again: ' : ''}level ${levels} of ${spell.levels}, from ${SOURCES[from].toLowerCase()}`;
      return {
        runes: [],
        note: beyond ? `needs Sorcery over ${spell.deciphered}%` : setting,
        figure: beyond ? '–' : `${figure(chance.total)}%`,
        link: linkTo(`grimoire/${idOf(spell)}`, params),
      };
    });
    return beyond ? { ...row, group: 'beyond' } : row;
  });
