import type { Dice } from '../../../engine/dice.ts';
import type { Dial } from './dial.ts';

export const REACHES = ['ranged', 'touch', 'self'] as const;
export const LASTINGS = ['instant', 'temporal', 'rounds'] as const;

/** Rules that only a spell or two have. */
export const QUIRKS = [
  'tap-pow',
  'tap-int',
  'destroy-int',
  'pow-to-int',
  'pow-to-maximum',
  'meld',
  'flame-ring',
  'freeze',
  'immolate',
  'silence',
  'fearshock',
  'lune-madness',
] as const;

export const MOST_DIALS = 3;

export interface Spell {
  id: string;
  name: string;
  /** Other names that it goes by. */
  aka?: string;
  summary: string;
  difficulty: number;
  runes: string[];
  /** Whose form runes join the spell's own. */
  addsRunesOf?: 'target' | 'caster';
  /** It is a separate skill for each species. This one is meant when none is named, and may be blank. */
  species?: string;
  chaosOnly?: boolean;
  reach: (typeof REACHES)[number];
  lasts: (typeof LASTINGS)[number];
  /** Points for each step of duration, where the spell prints them. */
  durationCost?: number;
  dials: Dial[];
  resisted?: 'POW' | 'MP';
  /** Its damage lands on one hit location, or on all of them. */
  strikes?: 'location' | 'everywhere';
  ignites?: boolean;
  /** Dice that do not depend on the points. */
  rolls?: { label: string; dice: Dice; text: string }[];
  quirk?: (typeof QUIRKS)[number];
}
