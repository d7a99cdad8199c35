import { lazy } from '../../../ui/core/lazy.tsx';
import type { TraditionScreens } from '../../../ui/traditions.ts';

const Cast = lazy(async () => (await import('./Cast.tsx')).Cast);

export const grimoire: TraditionScreens = {
  name: 'A New Sorcery',
  game: 'd100',
  baseGames: ['RuneQuest 3', 'Legend'],
  places: { Grimoire: '#/grimoire' },
  screens: { grimoire: { tab: 'Runes', Component: Cast } },
  Skills: lazy(async () => (await import('./Skills.tsx')).Skills),
  pursuits: {
    research: 'Research a level',
    study: 'Study a spell',
    buy: 'Buy a level',
    staff: 'Make a staff',
    'lose-pow': 'Lose POW',
  },
  Pursuit: lazy(async () => (await import('./Pursuit.tsx')).Pursuit),
  tables: [],
  preload: Cast.preload,
};
