import { lazy } from '../../../ui/core/lazy.tsx';
import type { TraditionScreens } from '../../../ui/traditions.ts';

const Focus = lazy(async () => (await import('./Focus.tsx')).Focus);

export const runeFocus: TraditionScreens = {
  name: 'Rage’s Rune Rules',
  game: 'gurps',
  baseGames: ['GURPS'],
  places: { 'Cast with a rune': '#/focus', 'Make a runed enchantment': '#/enchant/runed' },
  screens: {
    focus: { tab: 'Runes', Component: Focus },
    enchant: { tab: 'Runes', Component: lazy(async () => (await import('./Runed.tsx')).Runed) },
  },
  Skills: lazy(async () => (await import('./Skills.tsx')).Skills),
  pursuits: { spend: 'Spend points', enchant: 'Enchant' },
  Pursuit: lazy(async () => (await import('./Pursuit.tsx')).Pursuit),
  tables: ['3d6'],
  preload: Focus.preload,
};
