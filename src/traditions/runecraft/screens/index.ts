import { lazy } from '../../../ui/core/lazy.tsx';
import type { TraditionScreens } from '../../../ui/traditions.ts';

const Activate = lazy(async () => (await import('./Activate.tsx')).Activate);

export const runecraft: TraditionScreens = {
  name: 'Éran Rune Magic',
  game: 'gurps',
  baseGames: ['GURPS'],
  places: {
    Inscribe: '#/inscribe',
    'Activate what I found': '#/activate',
  },
  screens: {
    inscribe: { tab: 'Runes', Component: lazy(async () => (await import('./Inscribe.tsx')).Inscribe) },
    'enchant/runesmith': { tab: 'Runes', Component: lazy(async () => (await import('./Forge.tsx')).Forge) },
    activate: { tab: 'Cast', Component: Activate },
  },
  Skills: lazy(async () => (await import('./Skills.tsx')).Skills),
  pursuits: { advice: 'What should I learn next?', spend: 'Spend points', craft: 'Craft an item', enchant: 'Enchant' },
  Pursuit: lazy(async () => (await import('./Pursuit.tsx')).Pursuit),
  tables: ['3d6'],
  preload: Activate.preload,
};
