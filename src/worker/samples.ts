import { newD100Body } from '../games/d100/body.ts';
import { newGurpsBody } from '../games/gurps/body.ts';
import { atLevel } from '../games/gurps/skill.ts';
import { newSorcerer } from '../sorcerer/new-sorcerer.ts';
import type { Sorcerer } from '../sorcerer/sorcerer.ts';
import { knownAt, NO_SKILLS as NO_LEARNING } from '../traditions/grimoire/state.ts';
import { NO_SKILLS } from '../traditions/law-and-chaos/state.ts';
import { NO_SKILLS as NO_MANEUVERS } from '../traditions/rune-focus/state.ts';
import { NO_SKILLS as NO_CRAFT } from '../traditions/runecraft/state.ts';
import { NO_SKILLS as NO_LORE } from '../traditions/sentences/state.ts';

const runeSkills = (skills: Record<string, number>): { rune: string; skill: number }[] =>
  Object.entries(skills).map(([rune, skill]) => ({ rune, skill }));

export const tim = (id: string): Sorcerer =>
  newSorcerer(id, 'Tim the Enchanter', newD100Body({ STR: 11, CON: 13, SIZ: 12, INT: 17, POW: 16, DEX: 12 }, 12), {
    'law-and-chaos': {
      ...NO_SKILLS,
      runes: runeSkills({ law: 60, mastery: 40, infinity: 60, fire: 75 }),
      spells: [
        { spell: 'circle-of-fire', species: '', skill: 65 },
        { spell: 'guiding-light', species: '', skill: 40 },
        { spell: 'fire-bolt', species: '', skill: 70 },
      ],
    },
  });

export const ysolde = (id: string): Sorcerer =>
  newSorcerer(
    id,
    'Ysolde of Nolos',
    { ...newD100Body({ STR: 9, CON: 12, SIZ: 10, INT: 14, POW: 14, DEX: 10 }, 4), age: 24 },
    {
      sentences: {
        ...NO_LORE,
        runes: runeSkills({ fire: 50, bolt: 70, range: 40, man: 60, wall: 35, duration: 30 }),
      },
    },
  );

export const sangor = (id: string): Sorcerer =>
  newSorcerer(id, 'Sangor', newD100Body({ STR: 10, CON: 11, SIZ: 12, INT: 16, POW: 17, DEX: 14 }, 0), {
    grimoire: {
      ...NO_LEARNING,
      sorcery: 61,
      spells: [knownAt('Fire/Frost', 3, 45), knownAt('Summon Salamander', 2, 38)],
    },
  });

export function brynja(id: string): Sorcerer {
  const body = { ...newGurpsBody({ ST: 11, DX: 10, IQ: 14, HT: 11 }, '4e'), runeLore: atLevel(14) };
  const runes = runeSkills({ create: 14, fire: 15, control: 17, mind: 17, protect: 13, air: 13 });
  return newSorcerer(id, 'Brynja Stonehand', body, {
    runecraft: {
      ...NO_CRAFT,
      runeMaster: true,
      runes: runes.map(({ rune, skill }) => ({ rune, rating: atLevel(skill) })),
      crafts: [{ name: 'Smith', difficulty: 'average', rating: atLevel(13) }],
    },
  });
}

export function fritz(id: string): Sorcerer {
  const body = { ...newGurpsBody({ ST: 10, DX: 11, IQ: 13, HT: 10 }, '3e'), runeLore: atLevel(10) };
  return newSorcerer(id, 'Fritz', body, { 'rune-focus': NO_MANEUVERS });
}

/** The first goes into play, and the others onto the shelf. */
export const SAMPLES: ((id: string) => Sorcerer)[] = [tim, ysolde, sangor, brynja, fritz];
