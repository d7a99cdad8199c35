import type { ComponentType } from 'preact';
import type { Playing } from '../worker/types.ts';
import { lazy } from './core/lazy.tsx';

interface GameScreens {
  /** What making a sorcerer asks for. */
  required: string[];
  optional: string[];
  Sheet: ComponentType;
  /** The part of the sheet that is skills, shown again while making a sorcerer. */
  Skills?: ComponentType;
}

export const GAMES: Record<Playing['game'], GameScreens> = {
  d100: {
    required: ['STR', 'CON', 'SIZ', 'INT', 'POW', 'DEX'],
    optional: ['ENC', 'Age'],
    Sheet: lazy(async () => (await import('../games/d100/screens/D100Sheet.tsx')).D100Sheet),
  },
  gurps: {
    required: ['ST', 'DX', 'IQ', 'HT'],
    optional: [],
    Sheet: lazy(async () => (await import('../games/gurps/screens/GurpsSheet.tsx')).GurpsSheet),
    Skills: lazy(async () => (await import('../games/gurps/screens/GurpsSheet.tsx')).GurpsSkills),
  },
};
