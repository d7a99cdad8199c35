import { gurpsScreens } from '../../../games/gurps/screens/index.ts';
import { lazy } from '../../../ui/core/lazy.tsx';
import type { TraditionScreens } from '../../../ui/core/screens.ts';
import { RULES } from './modules.ts';

const Focus = lazy(async () => (await import('./Focus.tsx')).Focus);

export const runeFocus: TraditionScreens = {
  id: RULES,
  name: 'Rage’s Rune Rules',
  credit: 'Chad Underkoffler, 1997, for GURPS 3e',
  game: gurpsScreens,
  baseGames: ['GURPS'],
  places: { 'Cast with a rune': '#/focus', 'Make a runed enchantment': '#/enchant/runed' },
  screens: {
    focus: { tab: 'Runes', Component: Focus },
    enchant: { tab: 'Runes', Component: lazy(async () => (await import('./Focus.tsx')).Runed) },
  },
  Start: lazy(async () => (await import('./Skills.tsx')).Start),
  Skills: lazy(async () => (await import('./Skills.tsx')).Skills),
  pursuits: { spend: 'Spend points', enchant: 'Enchant' },
  Pursuit: lazy(async () => (await import('./Pursuit.tsx')).Pursuit),
  looksUp: ['3d6'],
  preload: Focus.preload,
};
