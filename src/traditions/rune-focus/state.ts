import type { Sorcerer } from '../../sorcerer/sorcerer.ts';

/** One rune, known as a Hard maneuver of Rune Lore. Third-edition levels are typed. */
export interface Maneuver {
  name: string;
  level: number;
}

export interface Skills {
  runes: Maneuver[];
}

export const NO_SKILLS: Skills = { runes: [] };

export const maneuversOf = (sorcerer: Sorcerer | null): Maneuver[] =>
  sorcerer?.sheet.practices['rune-focus']?.runes ?? [];
