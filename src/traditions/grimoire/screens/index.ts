import { d100Screens } from '../../../games/d100/screens/index.ts';
import { lazy } from '../../../ui/core/lazy.tsx';
import type { TraditionScreens } from '../../../ui/core/screens.ts';
import { RULES } from './modules.ts';

const Cast = lazy(async () => (await import('./Cast.tsx')).Cast);

export const grimoire: TraditionScreens = {
  id: RULES,
  name: 'A New Sorcery',
  credit: 'Clint Staples, for Legend',
  game: d100Screens,
  baseGames: ['RuneQuest 3', 'Legend'],
  places: { Grimoire: '#/grimoire' },
  screens: { grimoire: { tab: 'Runes', Component: Cast } },
  Start: lazy(async () => (await import('./Skills.tsx')).Start),
  Skills: lazy(async () => (await import('./Skills.tsx')).Skills),
  pursuits: {
    research: 'Research a level',
    study: 'Study a spell',
    buy: 'Buy a level',
    staff: 'Make a staff',
    'lose-pow': 'Lose POW',
  },
  Pursuit: lazy(async () => (await import('./Pursuit.tsx')).Pursuit),
  looksUp: [],
  preload: Cast.preload,
};
