import type { Pool } from '../../sorcerer/model/descriptions.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { locationPools, type Part, totalPool } from '../d100/hit-points.ts';

/** Shares are in hundredths of the total. */
const SHARES: Record<Part, number> = { leg: 33, abdomen: 33, chest: 40, arm: 25, head: 33 };

const AT_ZERO: Record<Part, string> = {
  leg: 'it is useless, and you fall',
  abdomen: 'both legs are useless',
  chest: 'you fall, and are bleeding',
  arm: 'it is useless',
  head: 'you are unconscious, and dying',
};

export function hitPoints(sorcerer: Sorcerer): Pool[] {
  const whole = totalPool(sorcerer);
  return [
    {
      ...whole,
      warning: (points) => (points > 0 ? undefined : 'you are dead†'),
      helpless: (points) => (points > 0 ? undefined : 'With no hit points left, you are dead†.'),
    },
    ...locationPools((part) => ({
      most: Math.ceil((Math.ceil(whole.most / 3) * 3 * SHARES[part]) / 100),
      warning: (points) => (points > 0 ? undefined : `${AT_ZERO[part]}†`),
      helpless: (points) => (points > 0 || part !== 'head' ? undefined : 'Your head wound leaves you unconscious†.'),
    })),
  ];
}
