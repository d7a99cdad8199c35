import type { Procedure } from '../../../engine/action.ts';
import { head, refuse } from '../../../engine/action.ts';
import type { Figure } from '../../../sorcerer/game.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { withPlay } from '../../../sorcerer/sorcerer.ts';
import type { SkillInUse } from '../../../sorcerer/tradition.ts';
import type { Learnt, Skills } from '../state.ts';
import { runeSkill, skillKey, skillsOf, withRuneSkill, withSkills, withSpellSkill } from '../state.ts';
import { fullName, houseBookOf, libraryOf, runeOf } from './library.ts';
import type { Rune } from './runes.ts';
import { SPECIES, speciesName } from './runes.ts';

export function nameOf(sorcerer: Sorcerer | null, { spell: id, species }: Learnt): string {
  const spell = libraryOf(sorcerer).spells.get(id);
  return spell ? fullName(spell, species) : id;
}

export function* setRune(sorcerer: Sorcerer, { rune, skill }: { rune: string; skill: number }): Procedure<Sorcerer> {
  yield head({ title: `Edit ${runeOf(sorcerer, rune).name}` });
  return withRuneSkill(sorcerer, rune, skill);
}

/** A skill of 0 takes the spell off the sheet. */
export function* setSpell(sorcerer: Sorcerer, given: Learnt): Procedure<Sorcerer> {
  const spell = libraryOf(sorcerer).spells.get(given.spell);
  if (!spell && given.skill) return yield* refuse('That spell is not in the book.');
  const learnt = { ...given, species: speciesName(given.species) };
  yield head({ title: `${given.skill ? 'Edit' : 'Forget'} ${nameOf(sorcerer, learnt)}` });
  return withSpellSkill(sorcerer, learnt);
}

export function* setTick(
  sorcerer: Sorcerer,
  { learnt, ticked }: { learnt: Learnt; ticked: boolean },
): Procedure<Sorcerer> {
  const key = skillKey(learnt.spell, learnt.species);
  yield head({ title: `${ticked ? 'Tick' : 'Untick'} ${nameOf(sorcerer, learnt)}` });
  return withPlay(sorcerer, {
    ticks: [...sorcerer.play.ticks.filter((other) => other !== key), ...(ticked ? [key] : [])],
  });
}

export function* setTraits(
  sorcerer: Sorcerer,
  traits: Partial<Pick<Skills, 'ceremony' | 'ownRunes' | 'tainted' | 'rank'>>,
): Procedure<Sorcerer> {
  yield head({ title: 'Edit the sheet' });
  return withSkills(sorcerer, traits);
}

export interface SkillsView extends Pick<Skills, 'ceremony' | 'ownRunes' | 'tainted'> {
  runes: (Rune & { skill: number; house: boolean })[];
  spells: { learnt: Learnt; name: string; ticked: boolean }[];
  species: typeof SPECIES;
}

export function skills(sorcerer: Sorcerer | null): SkillsView {
  const { spells, ceremony, ownRunes, tainted } = skillsOf(sorcerer);
  const ticks = new Set(sorcerer?.play.ticks);
  return {
    ceremony,
    ownRunes,
    tainted,
    species: SPECIES,
    runes: [...libraryOf(sorcerer).runes.values()].map((rune) => ({
      ...rune,
      skill: sorcerer ? runeSkill(sorcerer, rune.id) : 0,
      house: houseBookOf(sorcerer).runes.some(({ id }) => id === rune.id),
    })),
    spells: spells.map((learnt) => ({
      learnt,
      name: nameOf(sorcerer, learnt),
      ticked: ticks.has(skillKey(learnt.spell, learnt.species)),
    })),
  };
}

export function figures(sorcerer: Sorcerer): Figure[] {
  const { runes, spells, ceremony, ownRunes, tainted } = skillsOf(sorcerer);
  return [
    ...runes.map(({ rune, skill }): Figure => [`${runeOf(sorcerer, rune).name} rune`, `${skill}%`]),
    ...spells.map((learnt): Figure => [nameOf(sorcerer, learnt), `${learnt.skill}%`]),
    ['Ceremony', `${ceremony}%`],
    ['Own runes', ownRunes.map((id) => runeOf(sorcerer, id).name).join(' + ')],
    ['Rank', skillsOf(sorcerer).rank],
    ...skillsOf(sorcerer).others.map(({ name, skill }): Figure => [name, `${skill}%`]),
    ['Chaos taint', tainted ? 'tainted' : 'none'],
  ];
}

export const skillsInUse = (sorcerer: Sorcerer): SkillInUse[] =>
  skillsOf(sorcerer).spells.map((learnt) => ({
    name: nameOf(sorcerer, learnt),
    skill: learnt.skill,
    ticks: [skillKey(learnt.spell, learnt.species)],
    raised: (now, skill) => withSpellSkill(now, { ...learnt, skill }),
  }));
