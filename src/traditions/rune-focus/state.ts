import * as v from 'valibot';
import { list } from '../../engine/schema.ts';
import { Level } from '../../games/gurps/advancement/skill.ts';
import { listIn, skillsSlice } from '../../sorcerer/model/slices.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { NAMED } from '../../sorcerer/model/state.ts';

export const ID = 'rune-focus';

/** One rune, known as a Hard maneuver of Rune Lore. Third-edition levels are typed. */
export const Maneuver = v.strictObject({ ...NAMED, level: Level });
export type Maneuver = v.InferOutput<typeof Maneuver>;

export const Skills = v.strictObject({ maneuvers: list(Maneuver, 200) });

const skills = skillsSlice<v.InferOutput<typeof Skills>>(ID, { maneuvers: [] });
export const MANEUVERS = listIn(skills, 'maneuvers');

export const maneuversOf = (sorcerer: Sorcerer | null): Maneuver[] => skills.of(sorcerer).maneuvers;
