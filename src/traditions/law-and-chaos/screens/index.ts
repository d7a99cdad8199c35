import { lazy } from '../../../ui/core/lazy.tsx';
import type { TraditionScreens } from '../../../ui/traditions.ts';

const Cast = lazy(async () => (await import('./Cast.tsx')).Cast);

export const lawAndChaos: TraditionScreens = {
  name: 'Rune-Based Sorcery',
  game: 'd100',
  baseGames: ['RuneQuest 3'],
  places: { 'Spell book': '#/spells' },
  screens: {
    cast: { tab: 'Cast', Component: Cast },
    spells: { tab: 'Runes', Component: lazy(async () => (await import('./SpellBook.tsx')).SpellBook) },
  },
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
  tables: ['law', 'chaos'],
  preload: Cast.preload,
};
