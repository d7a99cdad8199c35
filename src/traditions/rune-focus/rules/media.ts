import type { Spell } from '../../../games/gurps/body.ts';

export const FAVOURED_BONUS = 2;

export interface Medium {
  id: string;
  name: string;
  how: string;
  bonus: number;
  /** Spells of this element get +2 in place of the +1. */
  favours?: Spell['element'];
}

export const MEDIA: readonly Medium[] = [
  { id: 'thought', name: 'Thought', how: 'only pictured', bonus: 0 },
  { id: 'air', name: 'Air', how: 'a finger or incense', bonus: 1, favours: 'air' },
  { id: 'water', name: 'Water', how: 'with water, or on it', bonus: 1, favours: 'water' },
  { id: 'candle', name: 'Candle', how: 'with a flame', bonus: 1, favours: 'fire' },
  { id: 'impermanent', name: 'Impermanent', how: 'dust, sand, pebbles', bonus: 2 },
  { id: 'semi-permanent', name: 'Semi-permanent', how: 'paint, ink, chalk', bonus: 3 },
  { id: 'permanent', name: 'Permanent', how: 'carved', bonus: 4 },
];

export const bonusOf = ({ bonus, favours }: Medium, { element }: Spell): number =>
  favours === element ? FAVOURED_BONUS : bonus;
