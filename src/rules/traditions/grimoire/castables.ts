import type { Castable } from '../../castable.ts';
import type { Sorcerer } from '../../sorcerer.ts';
import { spellRows } from './cast.ts';
import { staffRows } from './staff.ts';

export const castables = (sorcerer: Sorcerer): Castable[] => [...spellRows(sorcerer), ...staffRows(sorcerer)];
