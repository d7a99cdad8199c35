import * as v from 'valibot';
import { head, type Procedure, refuse } from '../../engine/action.ts';
import { Id } from '../../engine/schema.ts';
import { editing } from '../model/named.ts';
import { action, type Sorcerer } from '../model/sorcerer.ts';
import { Skill } from '../model/state.ts';
import { keyOfSkill, SKILLS, skillsToAdd } from './skills.ts';
import { isTicked, tick, untick } from './ticks.ts';
export const saveSkill = editing(Skill, SKILLS);

export const tickSkill = action(
  v.strictObject({ id: Id, ticked: v.boolean() }),
  function* (sorcerer, { id, ticked }): Procedure<Sorcerer> {
    const skill =
      SKILLS.of(sorcerer).find((each) => each.id === id) ?? (yield* refuse('That skill is not on your sheet.'));
    yield head({ title: `${ticked ? 'Tick' : 'Untick'} ${skill.name}` });
    return ticked ? tick(sorcerer, keyOfSkill(skill)) : untick(sorcerer, [keyOfSkill(skill)]);
  },
);

/** `ticked` holds ids. */
export function ownSkills(
  sorcerer: Sorcerer | null,
): { skills: Skill[]; ticked: string[]; suggested: string[] } | null {
  if (!sorcerer) return null;
  const skills = SKILLS.of(sorcerer);
  return {
    skills,
    ticked: skills.flatMap((skill) => (isTicked(sorcerer, keyOfSkill(skill)) ? skill.id : [])),
    suggested: skillsToAdd(sorcerer),
  };
}
