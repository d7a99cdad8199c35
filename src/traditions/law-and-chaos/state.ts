import { put } from '../../engine/lists.ts';
import { bodyOf } from '../../games/d100/body.ts';
import type { Sheet, Sorcerer } from '../../sorcerer/sorcerer.ts';
import { withPractice } from '../../sorcerer/sorcerer.ts';
import type { Spell } from './rules/spell.ts';

/** A spell on the sheet. `species` is blank unless the spell is learnt separately for each. */
export interface Learnt {
  spell: string;
  species: string;
  skill: number;
  /** Put out of mind on purpose, to make room for another. */
  setAside?: boolean;
}

export const RANKS = ['student', 'apprentice', 'adept', 'proclaimed', 'magus'] as const;

export interface Skills {
  runes: { rune: string; skill: number }[];
  spells: Learnt[];
  ceremony: number;
  /** The form runes of the caster's own species. */
  ownRunes: string[];
  tainted: boolean;
  /** `proclaimed` is an Adept in the year and a day of challenges. */
  rank: (typeof RANKS)[number];
  /** Skills that are not sorcery, which acceptance asks for and careers raise. */
  others: { name: string; skill: number }[];
}

export interface HouseRune {
  id: string;
  name: string;
  kind: 'empowering' | 'form';
}

/** A house spell with a book spell's id takes its place. */
export interface HouseBook {
  spells: Spell[];
  runes: HouseRune[];
}

export const NO_SKILLS: Skills = {
  runes: [],
  spells: [],
  ceremony: 0,
  ownRunes: ['man'],
  tainted: false,
  rank: 'student',
  others: [],
};

export const skillsOf = (sorcerer: Sorcerer | null): Skills => sorcerer?.sheet.practices['law-and-chaos'] ?? NO_SKILLS;

export const withSkills = (sorcerer: Sorcerer, changes: Partial<Skills>): Sorcerer =>
  withPractice(sorcerer, 'law-and-chaos', { ...skillsOf(sorcerer), ...changes });

export const runeSkill = (sorcerer: Sorcerer, rune: string): number =>
  skillsOf(sorcerer).runes.find((known) => known.rune === rune)?.skill ?? 0;

export function withRuneSkill(sorcerer: Sorcerer, rune: string, skill: number): Sorcerer {
  const runes = put(skillsOf(sorcerer).runes, { rune, skill }, (known) => known.rune === rune);
  return withSkills(sorcerer, { runes: runes.filter((known) => known.skill !== 0) });
}

export const spellSkill = (sorcerer: Sorcerer, spell: string, species: string): number =>
  skillsOf(sorcerer).spells.find((known) => known.spell === spell && known.species === species)?.skill ?? 0;

const minds = new WeakMap<Sheet, Learnt[]>();

/** Each spell takes a point of INT. Those past it, in the sheet's order, are known but not in mind. */
export function inMind(sorcerer: Sorcerer): readonly Learnt[] {
  // Kept for each sheet, as the Cast list asks once for every spell in the book.
  const held =
    minds.get(sorcerer.sheet) ??
    skillsOf(sorcerer)
      .spells.filter(({ setAside }) => !setAside)
      .slice(0, bodyOf(sorcerer).stats.INT);
  minds.set(sorcerer.sheet, held);
  return held;
}

export const skillInMind = (sorcerer: Sorcerer, spell: string, species: string): number =>
  inMind(sorcerer).find((known) => known.spell === spell && known.species === species)?.skill ?? 0;

export function withSpellSkill(sorcerer: Sorcerer, learnt: Learnt): Sorcerer {
  const same = (known: Learnt): boolean => known.spell === learnt.spell && known.species === learnt.species;
  const { spells } = skillsOf(sorcerer);
  return withSkills(sorcerer, {
    spells: put(spells, { ...spells.find(same), ...learnt }, same).filter(({ skill }) => skill !== 0),
  });
}

/** Names one skill among the sorcerer's pins, ticks and remembered settings. */
export const skillKey = (spell: string, species: string): string => `cast/${spell}${species && `/${species}`}`;
