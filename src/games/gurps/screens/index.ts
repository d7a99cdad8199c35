import { lazy } from '../../../ui/core/lazy.tsx';
import type { GameScreens } from '../../../ui/core/screens.ts';
import { GURPS_RULES } from './modules.ts';

export const gurpsScreens: GameScreens = {
  id: GURPS_RULES,
  characteristics: { ST: [3, 0], DX: [3, 0], IQ: [3, 0], HT: [3, 0] },
  nudges: [-5, -2, -1, 1, 2, 5],
  screens: { spell: { tab: 'Cast', Component: lazy(async () => (await import('./PlainSpell.tsx')).PlainSpell) } },
  tables: [{ id: '3d6', label: '3d6', of: GURPS_RULES, dice: { count: 3, sides: 6 } }],
  dice: '3d6',
  strengths: { margin: 'Their margin', against: 'Their skill' },
  Armour: lazy(async () => (await import('./GurpsSheet.tsx')).Armour),
  Sheet: lazy(async () => (await import('./GurpsSheet.tsx')).GurpsSheet),
};
