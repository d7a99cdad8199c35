import { d100Screens } from '../../../games/d100/screens/index.ts';
import { lazy } from '../../../ui/core/lazy.tsx';
import type { TraditionScreens } from '../../../ui/core/screens.ts';
import { RULES } from './modules.ts';

const PERCENTILE = { count: 1, sides: 100 };

const Cast = lazy(async () => (await import('./Cast.tsx')).Cast);

export const lawAndChaos: TraditionScreens = {
  id: RULES,
  name: 'Rune-Based Sorcery',
  credit: 'Ken McKinney, 1991, for RuneQuest 3',
  game: d100Screens,
  baseGames: ['RuneQuest 3'],
  places: { 'Spell book': '#/spells', 'Improvise, or make a spell up': '#/improvise' },
  screens: {
    cast: { tab: 'Cast', Component: Cast },
    improvise: { tab: 'Cast', Component: lazy(async () => (await import('./Improvise.tsx')).Improvise) },
    spells: { tab: 'Runes', Component: lazy(async () => (await import('./SpellBook.tsx')).SpellBook) },
  },
  Start: lazy(async () => (await import('./Skills.tsx')).Start),
  Skills: lazy(async () => (await import('./Skills.tsx')).Skills),
  pursuits: {
    advice: 'What should I learn next?',
    learn: 'Learn a spell',
    train: 'Train a rune or spell',
    memory: 'Spells in mind',
    rank: 'Rank',
    career: 'Previous experience',
  },
  Pursuit: lazy(async () => (await import('./Pursuit.tsx')).Pursuit),
  tables: [
    { id: 'law', label: 'Law −10', of: RULES, dice: PERCENTILE },
    { id: 'chaos', label: 'Chaos +10', of: RULES, dice: PERCENTILE },
  ],
  looksUp: ['law', 'chaos'],
  preload: Cast.preload,
};
