import type { Spell } from '../../../games/gurps/body/body.ts';

export const FAVOURED_BONUS = 2;

export interface Medium {
  id: string;
  name: string;
  how: string;
  /** These words follow "a rune". */
  drawn: string;
  bonus: number;
  /** Spells of this element get more. */
  favours?: Spell['element'];
}

export const MEDIA: readonly Medium[] = [
  { id: 'thought', name: 'Thought', how: 'only pictured', drawn: 'held in mind', bonus: 0 },
  { id: 'air', name: 'Air', how: 'a finger or incense', drawn: 'in the air', bonus: 1, favours: 'air' },
  { id: 'water', name: 'Water', how: 'with water, or on it', drawn: 'in water', bonus: 1, favours: 'water' },
  { id: 'candle', name: 'Candle', how: 'with a flame', drawn: 'by candle', bonus: 1, favours: 'fire' },
  { id: 'impermanent', name: 'Impermanent', how: 'dust, sand, pebbles', drawn: 'in dust', bonus: 2 },
  { id: 'semi-permanent', name: 'Semi-permanent', how: 'paint, ink, chalk', drawn: 'in ink', bonus: 3 },
  { id: 'permanent', name: 'Permanent', how: 'carved', drawn: 'that is carved', bonus: 4 },
];

export const bonusOf = ({ bonus, favours }: Medium, { element }: Spell): number =>
  favours === element ? FAVOURED_BONUS : bonus;
