import type { Sorcerer } from '../../sorcerer.ts';
import type { Castable } from '../../tradition.ts';
import { spellRows } from './cast.ts';
import { staffRows } from './staff.ts';

export const castables = (sorcerer: Sorcerer): Castable[] => [...spellRows(sorcerer), ...staffRows(sorcerer)];
