import { gurpsScreens } from '../../../games/gurps/screens/index.ts';
import { lazy } from '../../../ui/core/lazy.tsx';
import type { TraditionScreens } from '../../../ui/core/screens.ts';
import { RULES } from './modules.ts';

export const runeFocus: TraditionScreens = {
  id: RULES,
  name: 'Rage’s Rune Rules',
  credit: 'Chad Underkoffler, 1997, for GURPS 3e',
  game: gurpsScreens,
  baseGames: ['GURPS'],
  places: { 'Cast with a rune': '#/focus', 'Make a runed enchantment': '#/enchant/runed' },
  screens: {
    focus: { tab: 'Runes', Component: lazy(() => import('./Focus.tsx'), 'Focus') },
    enchant: { tab: 'Runes', Component: lazy(() => import('./Focus.tsx'), 'Runed') },
  },
  Start: lazy(() => import('./Skills.tsx'), 'Start'),
  Skills: lazy(() => import('./Skills.tsx'), 'Skills'),
  pursuits: { spend: 'Spend points', enchant: 'Enchant' },
  Pursuit: lazy(() => import('./Pursuit.tsx'), 'Pursuit'),
  looksUp: ['3d6'],
};
