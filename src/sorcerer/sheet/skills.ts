import { sameName, slug } from '../../engine/words.ts';
import { gameOf } from '../model/in-force.ts';
import type { NamedList } from '../model/slices.ts';
import { type Sorcerer, withSheet } from '../model/sorcerer.ts';
import type { Skill } from '../model/state.ts';
export const SKILLS: NamedList<Skill> = {
  of: ({ sheet }) => sheet.body.skills,
  set: (sorcerer, skills) => withSheet(sorcerer, { body: { ...sorcerer.sheet.body, skills } }),
};

export const keyOfSkill = ({ id }: Pick<Skill, 'id'>): string => `skill/${id}`;

/** The skills that most sorcerers have, and this one has yet to add. */
export const skillsToAdd = (sorcerer: Sorcerer): string[] =>
  gameOf(sorcerer).usualSkills.filter((usual) => !SKILLS.of(sorcerer).some(({ name }) => sameName(name, usual)));

/** For a sample, whose skills are given by name. */
export const withOwnSkills = (sorcerer: Sorcerer, skills: Record<string, number>): Sorcerer =>
  SKILLS.set(
    sorcerer,
    Object.entries(skills).map(([name, skill]) => ({ id: `${slug(name)}_sample`, name, skill })),
  );
