import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { withSheet } from '../../sorcerer/sorcerer.ts';
import type { Switch } from '../../sorcerer/switch.ts';
import { ruling } from '../../sorcerer/switch.ts';
import type { Rating } from './skill.ts';
import { levelOf } from './skill.ts';

export const ATTRIBUTES = ['ST', 'DX', 'IQ', 'HT'] as const;
export const EDITIONS = ['4e', '3e'] as const;
export const ELEMENTS = ['none', 'air', 'water', 'fire'] as const;
export const LANGUAGES = ['native', 'accented', 'broken'] as const;

export type Edition = (typeof EDITIONS)[number];

/** An ordinary GURPS spell, with the figures that its book lists. */
export interface Spell {
  name: string;
  level: number;
  energy: number;
  seconds: number;
  /** 0 for an instant spell. */
  minutes: number;
  element: (typeof ELEMENTS)[number];
}

export interface GurpsBody {
  game: 'gurps';
  /** The edition of the tradition that the sorcerer began in. */
  edition: Edition;
  stats: Record<(typeof ATTRIBUTES)[number], number>;
  /** Null: the attribute that the edition says. */
  fatigue: number | null;
  /** Null: tracked on paper. */
  hitPoints: number | null;
  /** Character points not yet spent. */
  points: number;
  runeLore: Rating | null;
  /** How well the Language of Magick is spoken. */
  language: (typeof LANGUAGES)[number];
  spells: Spell[];
}

export const newGurpsBody = (stats: GurpsBody['stats'], edition: Edition): GurpsBody => ({
  game: 'gurps',
  edition,
  stats,
  fatigue: null,
  hitPoints: null,
  points: 0,
  runeLore: null,
  language: 'native',
  spells: [],
});

/** The sorcerer if they are a GURPS one. With anyone else in play, a GURPS screen is a calculator. */
export const ifGurps = (sorcerer: Sorcerer | null): Sorcerer | null =>
  sorcerer?.sheet.body.game === 'gurps' ? sorcerer : null;

export function bodyOf({ sheet }: Sorcerer): GurpsBody {
  if (sheet.body.game !== 'gurps') throw new Error(`${sheet.name} is not a GURPS sorcerer.`);
  return sheet.body;
}

export const withBody = (sorcerer: Sorcerer, changes: Partial<GurpsBody>): Sorcerer =>
  withSheet(sorcerer, { body: { ...bodyOf(sorcerer), ...changes } });

export const EDITION: Switch<'own' | 'other'> = {
  id: 'edition',
  name: 'GURPS edition',
  options: [
    { id: 'own', label: 'The tradition’s own' },
    { id: 'other', label: 'The other one' },
  ],
};

export function editionOf(sorcerer: Sorcerer): Edition {
  const { edition } = bodyOf(sorcerer);
  if (ruling(sorcerer, EDITION) === 'own') return edition;
  return edition === '4e' ? '3e' : '4e';
}

export function runeLoreOf(sorcerer: Sorcerer): number | undefined {
  const { runeLore, stats } = bodyOf(sorcerer);
  return runeLore ? levelOf(runeLore, stats.IQ, 'hard') : undefined;
}
