import { total, unique } from '../../engine/lists.ts';
import { freshSlug } from '../../engine/words.ts';
import { bodyOf, magicBonus } from '../../games/d100/body.ts';
import type { Books, Sorcerer } from '../../sorcerer/sorcerer.ts';
import { withPractice } from '../../sorcerer/sorcerer.ts';

export const KEEPINGS = ['grimoire', 'spirit', 'item', 'borrowed'] as const;

/** The text has no spell list, so the player fills in all but the name. */
export interface Spell {
  name: string;
  levels: number;
  skill: number;
  /** The levels held in mind. */
  memorised: number;
  /** Where it is kept besides. `borrowed` is another sorcerer's grimoire. */
  kept: (typeof KEEPINGS)[number];
  /** For a borrowed spell: true once its notation is understood, or the Sorcery skill at which that failed. */
  deciphered?: true | number;
  /** It last rose by study, and must rise by use before it can be studied again. */
  studied?: boolean;
  range: string;
  /** 0 for an instant. */
  minutes: number;
  perLevel: string;
  /** The sides of the die that each level rolls, or 0. */
  die: number;
  /** Of level 1, in Lunars. */
  price: number;
  resisted: boolean;
  powCheck: boolean;
}

/** What is true of a spell whoever knows it. */
export type Listing = Pick<
  Spell,
  'name' | 'range' | 'minutes' | 'perLevel' | 'die' | 'price' | 'resisted' | 'powCheck'
>;

export interface Skills {
  /** By profession. Anyone else has lower limits, and no grimoire. */
  sorcerer: boolean;
  sorcery: number;
  spells: Spell[];
}

export const NO_SKILLS: Skills = { sorcerer: true, sorcery: 0, spells: [] };

/** The spells that the text names in passing. */
export const STARTERS = [
  'Fire/Frost',
  'Change',
  'Control',
  'Heal',
  'Enhancement',
  'Summon Salamander',
  'Vision',
  'Protection',
  'Countermagic',
  'Enchantment',
  'Necromancy',
];

export const knownAt = (name: string, levels: number, skill: number): Spell => ({
  name,
  levels,
  skill,
  memorised: levels,
  kept: 'grimoire',
  range: '',
  minutes: 0,
  perLevel: '',
  die: 0,
  price: 0,
  resisted: true,
  powCheck: true,
});

export const skillsOf = (sorcerer: Sorcerer | null): Skills => sorcerer?.sheet.practices.grimoire ?? NO_SKILLS;

export const withSkills = (sorcerer: Sorcerer, changes: Partial<Skills>): Sorcerer =>
  withPractice(sorcerer, 'grimoire', { ...skillsOf(sorcerer), ...changes });

export const idOf = ({ name }: { name: string }): string => freshSlug(name, []);

export const keyOf = (spell: { name: string }): string => `grimoire/${idOf(spell)}`;

export const findSpell = (sorcerer: Sorcerer | null, id: string): Spell | undefined =>
  skillsOf(sorcerer).spells.find((spell) => idOf(spell) === id);

export function withSpell(sorcerer: Sorcerer, spell: Spell): Sorcerer {
  const { spells } = skillsOf(sorcerer);
  const known = findSpell(sorcerer, idOf(spell));
  return withSkills(sorcerer, {
    spells: known ? spells.map((other) => (other === known ? spell : other)) : [...spells, spell],
  });
}

export function manipulationLimit(sorcerer: Sorcerer): number {
  const { INT } = bodyOf(sorcerer).stats;
  return skillsOf(sorcerer).sorcerer ? Math.ceil(INT / 3) : Math.floor(INT / 4);
}

export function memoryLimit(sorcerer: Sorcerer): number {
  const { INT } = bodyOf(sorcerer).stats;
  return skillsOf(sorcerer).sorcerer ? INT : Math.floor(INT / 4);
}

export const levelsInMind = (spells: Spell[]): number => total(spells.map(({ memorised }) => memorised));

export const startingSkill = (sorcerer: Sorcerer): number =>
  Math.max(0, bodyOf(sorcerer).stats.INT + magicBonus(bodyOf(sorcerer)).total);

const listings = (sorcerer: Sorcerer): Listing[] => sorcerer.book.grimoire?.spells ?? [];

/** The table's own spells, and then the starters. */
export const onOffer = (sorcerer: Sorcerer): string[] =>
  unique([...listings(sorcerer).map(({ name }) => name), ...STARTERS]);

export const asListed = (sorcerer: Sorcerer, spell: Spell): Spell => ({
  ...spell,
  ...listings(sorcerer).find((listing) => idOf(listing) === idOf(spell)),
});

export const newSpell = (sorcerer: Sorcerer, name: string, levels: number): Spell =>
  asListed(sorcerer, knownAt(name, levels, startingSkill(sorcerer)));

export function shared(sorcerer: Sorcerer): Books {
  const known = skillsOf(sorcerer).spells.map(({ name, range, minutes, perLevel, die, price, resisted, powCheck }) => ({
    name,
    range,
    minutes,
    perLevel,
    die,
    price,
    resisted,
    powCheck,
  }));
  return {
    grimoire: { spells: [...known, ...listings(sorcerer).filter((listing) => !findSpell(sorcerer, idOf(listing)))] },
  };
}

export const adopted = (sorcerer: Sorcerer): Sorcerer =>
  withSkills(sorcerer, { spells: skillsOf(sorcerer).spells.map((spell) => asListed(sorcerer, spell)) });
