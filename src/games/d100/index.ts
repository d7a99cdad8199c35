import type { Rules } from '../../sorcerer/sorcerer.ts';
import { endAdventure, ticks } from './adventure.ts';
import { STORES } from './body.ts';
import { figures, saveStore, setDetails, setStat, sheet } from './sheet.ts';

export const rules = {
  actions: { setStat, setDetails, saveStore, endAdventure },
  views: { sheet, ticks },
  figures,
  named: STORES.of,
} satisfies Rules;
