export type { Spell as GurpsSpell } from './body.ts';
export type { Rating } from './skill.ts';
