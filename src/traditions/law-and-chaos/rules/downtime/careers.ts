import * as v from 'valibot';
import { askAmount, choose, head, type Procedure, refuse, roll, say } from '../../../../engine/action.ts';
import { type Dice, d, diceName } from '../../../../engine/dice.ts';
import { objections } from '../../../../engine/forecast.ts';
import { linkTo, readLink } from '../../../../engine/link.ts';
import type { Params } from '../../../../engine/params.ts';
import { counted, plain } from '../../../../engine/words.ts';
import { bodyOf, magicBonus, READING, WORLD_LORE } from '../../../../games/d100/body.ts';
import { withStat } from '../../../../games/d100/characteristics.ts';
import { withAge } from '../../../../games/d100/sheet.ts';
import { lastSetting, remember } from '../../../../sorcerer/casting/shortcuts.ts';
import { type Plan, type Pursuit, pick } from '../../../../sorcerer/downtime/plan.ts';
import { findNamed } from '../../../../sorcerer/model/ids.ts';
import { putItem } from '../../../../sorcerer/model/named.ts';
import { action, type Sorcerer } from '../../../../sorcerer/model/sorcerer.ts';
import { SKILLS } from '../../../../sorcerer/sheet/skills.ts';
import { MEANINGS } from '../../meanings.ts';
import { ID, RANKS, type Skills, skillsOf, withSkills } from '../../state.ts';
import { libraryOf } from '../library.ts';
import { nameOf } from '../sheet.ts';
import { runeSkill, skillKey, withRuneSkill, withSpellSkill } from '../skills.ts';
import { receiveSpells } from './learning.ts';
import { APPRENTICE } from './ranks.ts';

const FIRST_YEAR = 15;
export const SPELL_POINTS = 10;
const LORES = [WORLD_LORE.name, 'Another Lore'];
const CEREMONY = 'Ceremony';
const RITUALS = [CEREMONY, 'Enchant', 'Summon'];
const DEFENCE = 'Parry or Dodge';

interface Career {
  label: string;
  needs: Skills['rank'];
  law: number;
  /** One entry for each rune that is picked: the kinds that it may be, and what it gains. */
  runes: [kinds: string[], gain: number][];
  study: [options: string[], gain: number];
  skills: Record<string, number>;
  spells: Dice | 1;
  pow: number;
}

// biome-ignore format: a career reads best as one block
export const CAREERS: Record<string, Career> = {
  apprentice: {
    label: 'Apprentice', needs: 'apprentice', law: 4, runes: [[['empowering'], 3], [['form'], 3]], study: [[...LORES, ...RITUALS], 3],
    skills: { Throw: 1, Orate: 2, 'Speak Other Language': 1, Craft: 1, [READING.name]: 3, Devise: 2, 'Dagger attack': 1, [DEFENCE]: 1 },
    spells: 1, pow: 0,
  },
  adept: {
    label: 'Adept', needs: 'adept', law: 2, runes: [[['empowering', 'form'], 4], [['empowering', 'form'], 4]], study: [[...LORES, ...RITUALS], 3],
    skills: { 'Fast Talk': 2, Orate: 2, 'Speak Other Language': 2, Evaluate: 1, [READING.name]: 2, Devise: 2, '1H weapon attack': 1, [DEFENCE]: 2 },
    spells: d(1, 3), pow: 1,
  },
  zzabur: {
    label: 'Brithini Zzabur', needs: 'student', law: 5, runes: [[['empowering'], 4], [['form'], 4], [['form'], 4]], study: [LORES, 6],
    skills: { [READING.name]: 3, [CEREMONY]: 4, Enchant: 3, Summon: 3 },
    spells: d(1, 4), pow: 1,
  },
};

interface Year {
  career?: Career;
  runes: { id: string; name: string; gain: number }[];
  skills: [string, number][];
  choices: Plan['choices'];
}

const LAST_YEAR = 'career';

/** Left unsaid, a year is like the last one, unless the sorcerer's rank has changed since. */
function usualYear(sorcerer: Sorcerer): Params {
  const { rank } = skillsOf(sorcerer);
  const last = lastSetting(sorcerer, LAST_YEAR);
  return last?.rank === rank ? last : { career: RANKS.indexOf(rank) < RANKS.indexOf('adept') ? 'apprentice' : 'adept' };
}

/** A sorcerer who is being made gets the master's spells with the first year, once there are runes to choose them by. */
export const beginCareer = action(v.null(), function* (sorcerer): Procedure<Sorcerer> {
  if (skillsOf(sorcerer).rank !== 'student') return yield* refuse('You have already been accepted.');
  yield head({ title: 'Apprenticeship' });
  return withSkills(sorcerer, { rank: 'apprentice', spellsOwed: APPRENTICE.spells });
});

const ageInYear = (sorcerer: Sorcerer): number => FIRST_YEAR + (skillsOf(sorcerer).careerYears ?? 0);

function pastMaximum(sorcerer: Sorcerer, gain: number): string | undefined {
  const { stats, speciesMaxPow } = bodyOf(sorcerer);
  if (gain && stats.POW + gain > speciesMaxPow)
    return `POW ${stats.POW + gain} is past your species maximum of ${speciesMaxPow}. The career sets no limit, so ask the GM.`;
}

function readYear(sorcerer: Sorcerer, given: Params): Year {
  const params = { ...usualYear(sorcerer), ...given };
  const { picked: career, choice } = pick(
    Object.entries(CAREERS).map(([id, each]) => ({ id, ...each })),
    params.career,
  );
  const year: Year = { career, runes: [], skills: [], choices: { career: choice } };
  if (!career) return year;
  const { spells: book, runes } = libraryOf(sorcerer);
  const uses = (rune: string): number =>
    skillsOf(sorcerer).spells.filter(({ spell }) => book.get(spell)?.runes.includes(rune)).length;
  const known = [...runes.values()].sort(
    (a, b) => runeSkill(sorcerer, b.id) - runeSkill(sorcerer, a.id) || uses(b.id) - uses(a.id),
  );
  for (const [n, [kinds, gain]] of career.runes.entries()) {
    const options = known
      .filter(({ id, kind }) => kinds.includes(kind) && !year.runes.some((taken) => taken.id === id))
      .map((rune) => ({
        ...rune,
        label: [`${rune.name} ${runeSkill(sorcerer, rune.id)}%`, MEANINGS[rune.id]].filter(Boolean).join(' · '),
      }));
    const { picked, choice } = pick(options, findNamed(options, params[`rune${n + 1}`])?.id);
    year.choices[`rune${n + 1}`] = choice;
    if (picked) year.runes.push({ id: picked.id, name: picked.name, gain });
  }
  const [studies, gain] = career.study;
  const study = pick(
    studies.map((id) => ({ id, label: id })),
    studies.find((id) => id === params.study),
  );
  year.choices.study = study.choice;
  return {
    ...year,
    runes: [{ id: 'law', name: 'Law', gain: career.law }, ...year.runes],
    skills: [[study.choice.picked, gain], ...Object.entries(career.skills)],
  };
}

function* shareOut(sorcerer: Sorcerer): Procedure<Sorcerer> {
  let now = sorcerer;
  for (let spare = SPELL_POINTS, turn = 0; spare > 0 && skillsOf(now).spells.length > 0; turn++) {
    const options = skillsOf(now).spells.map((learnt) => ({
      learnt,
      id: skillKey(learnt.spell, learnt.species),
      label: `${nameOf(now, learnt)} ${learnt.skill}%`,
    }));
    const id = yield* choose(
      `share${turn}`,
      `${spare} percentiles to share out: to which spell?`,
      options.map(({ id, label }) => ({ id, label })),
    );
    const { learnt } = options.find((option) => option.id === id) ?? {};
    const gain =
      options.length > 1 && spare > 1
        ? yield* askAmount(`share${turn}:amount`, `How many, of ${spare}?`, 1, spare)
        : spare;
    if (learnt) now = withSpellSkill(now, { ...learnt, skill: learnt.skill + gain });
    spare -= gain;
  }
  return now;
}

/** One year before play, from the age of 15. The clock stays where it is. */
export const careerYear: Pursuit = {
  plan(sorcerer, params) {
    const { career, runes, skills, choices } = readYear(sorcerer, params);
    const low = career && RANKS.indexOf(skillsOf(sorcerer).rank) < RANKS.indexOf(career.needs);
    const [from, { age }] = [ageInYear(sorcerer), bodyOf(sorcerer)];
    const remark = pastMaximum(sorcerer, career?.pow ?? 0);
    const { spellsOwed } = skillsOf(sorcerer);
    const spells = career?.spells === 1 ? 'one new spell' : `${career ? diceName(career.spells) : 'no'} new spells`;
    return {
      ...objections(
        [!career && 'Pick a career.'],
        [low && `First become an ${career.needs}, under Rank.`],
        readLink(params).gm().allowed,
        'careers',
      ),
      title: `A year as ${career?.label ?? 'a sorcerer'}, aged ${from}`,
      hours: 0,
      choices,
      facts: [
        [
          'Time',
          age !== null && age > from
            ? `One of the ${counted(age - from, 'year')} left before your age of ${age}`
            : `A year of your past: your age becomes ${from + 1}, and the clock stays`,
        ],
        ['Runes', runes.map(({ name, gain }) => `${name} +${gain}`).join(', ')],
        [
          'Spells',
          `${spells}${spellsOwed ? `, ${spellsOwed} more from your master` : ''}, and ${SPELL_POINTS} percentiles to share out${career?.pow ? '; POW +1' : ''}`,
        ],
        ['Other skills', skills.map(([name, gain]) => `${name} +${gain}`).join(', ')],
        ...(remark ? [['POW', remark] as [string, string]] : []),
      ],
    };
  },
  *finish(sorcerer, params) {
    const { career, runes, skills, choices } = readYear(sorcerer, params);
    if (!career) return { sorcerer };
    yield head({ again: { label: 'Another year', link: linkTo(`downtime/${ID}/career`) } });
    // A magic skill starts from the magic bonus.
    const raised = (skill: number, gain: number, magical = true): number =>
      Math.max(1, (skill || (magical ? magicBonus(bodyOf(sorcerer)).total : 0)) + gain);
    let now = runes.reduce((so, { id, gain }) => withRuneSkill(so, id, raised(runeSkill(so, id), gain)), sorcerer);
    for (const [name, gain] of skills) {
      const other = findNamed(SKILLS.of(now), name) ?? SKILLS.of(now).find((each) => plain(each.name) === plain(name));
      const skill = raised(other?.skill ?? 0, gain, RITUALS.includes(name));
      if (name === CEREMONY) now = withSkills(now, { ceremony: raised(skillsOf(now).ceremony, gain) });
      else [now] = putItem(now, SKILLS, { name, ...other, skill });
    }
    const spells = career.spells === 1 ? 1 : yield* roll('spells', 'New spells', career.spells);
    now = yield* receiveSpells('year', now, spells + (skillsOf(now).spellsOwed ?? 0));
    now = yield* shareOut(now);
    const remark = pastMaximum(now, career.pow);
    // The gain lies in the past, so its magic point has long since come.
    now = withStat(now, 'POW', bodyOf(now).stats.POW + career.pow);
    if (remark) yield say(remark, 'bad');
    const age = ageInYear(now) + 1;
    yield head({ headline: `Your year as ${career.label} is done` });
    if (age > (bodyOf(now).age ?? 0)) {
      yield say(`You turn ${age}.`);
      now = withAge(now, age);
    }
    const picks = Object.fromEntries(Object.entries(choices).map(([param, { picked }]) => [param, picked]));
    now = remember(now, LAST_YEAR, { ...picks, rank: skillsOf(now).rank });
    return { sorcerer: withSkills(now, { careerYears: age - FIRST_YEAR, spellsOwed: undefined }) };
  },
};
