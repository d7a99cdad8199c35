import { gameOf } from './game.ts';
import { type D100Body, newD100Body } from './games/runequest/body.ts';
import type { Body, Practices, Sorcerer, TraditionId } from './sorcerer.ts';
import { NO_SKILLS } from './traditions/law-and-chaos/caster.ts';

/** What the first page of making a sorcerer asks for. */
export interface Outline {
  name: string;
  tradition: TraditionId;
  stats: D100Body['stats'];
  enc: number;
}

const UNTRAINED: Required<Practices> = { 'law-and-chaos': NO_SKILLS };

function newSorcerer(id: string, name: string, body: Body, practices: Practices): Sorcerer {
  return {
    id,
    sheet: { name, body, practices, switches: {} },
    play: { clock: gameOf(body).firstDay, pools: [], effects: [], modifiers: [], ticks: [] },
    habits: { pinned: [], settings: [] },
    book: {},
  };
}

export const fromOutline = (id: string, { name, tradition, stats, enc }: Outline): Sorcerer =>
  newSorcerer(id, name.trim(), newD100Body(stats, enc), { [tradition]: UNTRAINED[tradition] });

export const tim = (id: string): Sorcerer =>
  newSorcerer(id, 'Tim the Enchanter', newD100Body({ STR: 11, CON: 13, SIZ: 12, INT: 17, POW: 16, DEX: 12 }, 12), {
    'law-and-chaos': {
      ...NO_SKILLS,
      runes: [
        { rune: 'law', skill: 60 },
        { rune: 'mastery', skill: 40 },
        { rune: 'infinity', skill: 60 },
        { rune: 'fire', skill: 75 },
      ],
      spells: [
        { spell: 'circle-of-fire', species: '', skill: 65 },
        { spell: 'guiding-light', species: '', skill: 40 },
        { spell: 'fire-bolt', species: '', skill: 70 },
      ],
    },
  });

/** The first goes into play, and the others onto the shelf. */
export const SAMPLES: ((id: string) => Sorcerer)[] = [tim];
