import type { Pool } from '../../sorcerer/model/descriptions.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { bodyOf, statNow } from '../d100/body.ts';
import { locationPools, type Part, totalPool } from '../d100/hit-points.ts';

/** What each adds to a fifth of CON + SIZ. */
const EXTRA: Record<Part, number> = { leg: 0, abdomen: 1, chest: 2, arm: -1, head: 0 };

/** Legend has no total, unless the player has typed one. */
export function hitPoints(sorcerer: Sorcerer): Pool[] {
  const build = statNow(sorcerer, 'CON') + statNow(sorcerer, 'SIZ');
  const locations = locationPools((part) => {
    const most = Math.max(1, Math.ceil(build / 5) + EXTRA[part]);
    return {
      most,
      warning: (points) => (points > 0 ? undefined : `it is a ${points > -most ? 'serious' : 'major'} wound†`),
    };
  });
  return bodyOf(sorcerer).hitPoints === 'worked' ? locations : [totalPool(sorcerer), ...locations];
}
