import type { Procedure } from '../../../engine/action.ts';
import { head, refuse } from '../../../engine/action.ts';
import { total } from '../../../engine/lists.ts';
import { HOUR } from '../../../engine/time.ts';
import { counted } from '../../../engine/words.ts';
import type { D100Body } from '../../../games/d100/body.ts';
import { bodyOf } from '../../../games/d100/body.ts';
import { POW_CHECK } from '../../../games/d100/rolls.ts';
import { strikeRank } from '../../../games/legend/strike-rank.ts';
import { passTime } from '../../../sorcerer/clock.ts';
import type { Figure } from '../../../sorcerer/game.ts';
import type { Edit } from '../../../sorcerer/named.ts';
import { editNamed } from '../../../sorcerer/named.ts';
import { left } from '../../../sorcerer/pools.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import type { SkillInUse } from '../../../sorcerer/tradition.ts';
import type { Skills, Spell } from '../state.ts';
import {
  asListed,
  findSpell,
  idOf,
  keyOf,
  knownAt,
  levelsInMind,
  manipulationLimit,
  memoryLimit,
  newSpell,
  onOffer,
  skillsOf,
  startingSkill,
  withSkills,
  withSpell,
} from '../state.ts';
import { USES } from './sorcery.ts';
import { staffText, stavesOf } from './staff.ts';

const STARTING_LEVELS = 9;
const HIGHEST_STARTING_LEVEL = 3;

export function* setTraits(
  sorcerer: Sorcerer,
  traits: Partial<Pick<Skills, 'sorcerer' | 'sorcery'>>,
): Procedure<Sorcerer> {
  yield head({ title: 'Edit the sheet' });
  return withSkills(sorcerer, traits);
}

/** A spell is held in mind as far as there is room, so the sheet never holds more than INT allows. */
export function fitted(sorcerer: Sorcerer, spell: Spell, was = spell.name): Spell {
  const room = memoryLimit(sorcerer) - levelsInMind(skillsOf(sorcerer).spells.filter(({ name }) => name !== was));
  return {
    ...spell,
    memorised:
      spell.kept === 'borrowed' && spell.deciphered !== true
        ? 0
        : Math.max(0, Math.min(spell.memorised, spell.levels, room)),
  };
}

export function* saveSpell(sorcerer: Sorcerer, { was, next }: Edit<Spell>): Procedure<Sorcerer> {
  const twin = next && findSpell(sorcerer, idOf(next));
  if (twin && twin.name !== was) return yield* refuse(`There is already a spell called ${twin.name}.`);
  const spell = next && fitted(sorcerer, was ? next : asListed(sorcerer, { ...next, memorised: next.levels }), was);
  const spells = yield* editNamed(skillsOf(sorcerer).spells, { was, next: spell });
  return withSkills(sorcerer, { spells });
}

const ownLevels = (sorcerer: Sorcerer): number =>
  total(skillsOf(sorcerer).spells.map(({ kept, levels }) => (kept === 'borrowed' ? 0 : levels)));

/** A new sorcerer's training: nine levels, none past the third, each at INT + magic bonus. */
export function* train(sorcerer: Sorcerer, picks: { name: string; levels: number }[]): Procedure<Sorcerer> {
  const highest = Math.min(HIGHEST_STARTING_LEVEL, manipulationLimit(sorcerer));
  const levels = ownLevels(sorcerer) + total(picks.map((pick) => pick.levels));
  if (levels > STARTING_LEVELS)
    return yield* refuse(`Training gives ${STARTING_LEVELS} levels in all, and this makes ${levels}.`);
  if (picks.some((pick) => pick.levels > highest)) return yield* refuse(`No starting spell can pass level ${highest}.`);
  yield head({ title: 'Starting spells' });
  return picks.reduce(
    (now, { name, levels }) =>
      levels && !findSpell(now, idOf({ name })) ? withSpell(now, fitted(now, newSpell(now, name, levels))) : now,
    sorcerer,
  );
}

/** An hour with the grimoire changes any number of levels. */
export function* memorise(sorcerer: Sorcerer, wanted: Record<string, number>): Procedure<Sorcerer> {
  const { spells: known, sorcerer: trained } = skillsOf(sorcerer);
  const spells = known.map((spell) => ({
    ...spell,
    memorised: Object.hasOwn(wanted, idOf(spell)) ? (wanted[idOf(spell)] ?? 0) : spell.memorised,
  }));
  const unread = spells.find(
    ({ kept, deciphered, memorised }) => memorised && kept === 'borrowed' && deciphered !== true,
  );
  const gained = spells.some((spell, n) => spell.memorised > (known[n]?.memorised ?? 0) && spell.kept === 'grimoire');
  if (spells.some(({ memorised, levels }) => memorised > levels))
    return yield* refuse('You cannot hold more levels of a spell than you know.');
  if (levelsInMind(spells) > memoryLimit(sorcerer))
    return yield* refuse(`That is ${levelsInMind(spells)} levels, and you can hold ${memoryLimit(sorcerer)}.`);
  if (unread) return yield* refuse(`You have not yet understood the notation of ${unread.name}.`);
  if (gained && !trained) return yield* refuse('Only a trained sorcerer can read a grimoire.');
  yield head({ title: 'An hour with the grimoire' });
  return withSkills(yield* passTime(sorcerer, HOUR, false), { spells });
}

export interface SkillsView {
  learning: Skills;
  ids: string[];
  legend: NonNullable<D100Body['legend']>;
  rank: number;
  limit: number;
  memory: number;
  powCheck: boolean;
  blank: Spell;
  starters: string[];
  /** The starting levels that are still to be picked, and the most in any one spell. */
  training: { left: number; highest: number };
  uses: (keyof typeof USES)[];
  staves: { id: string; name: string; text: string; alive: boolean }[];
}

export function skills(sorcerer: Sorcerer | null): SkillsView | null {
  if (!sorcerer?.sheet.practices.grimoire) return null;
  const learning = skillsOf(sorcerer);
  const limit = manipulationLimit(sorcerer);
  const spare = learning.sorcerer ? STARTING_LEVELS - ownLevels(sorcerer) : 0;
  return {
    learning,
    limit,
    ids: learning.spells.map(idOf),
    legend: bodyOf(sorcerer).legend ?? { rank: null, armour: 0 },
    rank: strikeRank(sorcerer)?.most ?? 0,
    memory: memoryLimit(sorcerer),
    powCheck: sorcerer.play.ticks.includes(POW_CHECK),
    blank: knownAt('', 1, startingSkill(sorcerer)),
    starters: onOffer(sorcerer).filter((name) => !findSpell(sorcerer, idOf({ name }))),
    training: { left: Math.max(0, spare), highest: Math.min(HIGHEST_STARTING_LEVEL, limit) },
    uses: Object.keys(USES) as (keyof typeof USES)[],
    staves: stavesOf(sorcerer).map((staff) => ({
      id: staff.store.id,
      name: staff.store.name,
      text: staffText(sorcerer, staff),
      alive: left(sorcerer, staff.pool) > 0,
    })),
  };
}

export function figures(sorcerer: Sorcerer): Figure[] {
  const { sorcery, spells } = skillsOf(sorcerer);
  return [
    ['Sorcery', `${sorcery}%`],
    ['Manipulation limit', manipulationLimit(sorcerer)],
    ...spells.flatMap(({ name, levels, skill, memorised }): Figure[] => [
      [`${name} known`, `${counted(levels, 'level')} at ${skill}%`],
      [`${name} in mind`, memorised],
    ]),
  ];
}

export const studyKey = (spell: Spell): string => `study/${idOf(spell)}`;

export const skillsInUse = (sorcerer: Sorcerer): SkillInUse[] =>
  skillsOf(sorcerer).spells.map((spell) => ({
    name: spell.name,
    skill: spell.skill,
    ticks: [keyOf(spell), studyKey(spell)],
    raised: (now, skill) => withSpell(now, { ...spell, skill, studied: !sorcerer.play.ticks.includes(keyOf(spell)) }),
  }));
