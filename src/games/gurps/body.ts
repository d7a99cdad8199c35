import * as v from 'valibot';
import { list, Points, whole } from '../../engine/schema.ts';
import type { Term } from '../../engine/sum.ts';
import { term } from '../../engine/sum.ts';
import type { Switch } from '../../sorcerer/descriptions.ts';
import { bodySlice, listIn } from '../../sorcerer/slices.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { BODY, NAMED } from '../../sorcerer/state.ts';
import { ruling } from '../../sorcerer/switch.ts';
import { Level, levelOf, Rating } from './skill.ts';

export const ATTRIBUTES = ['ST', 'DX', 'IQ', 'HT'] as const;

export const EDITIONS = ['4e', '3e'] as const;
export const ELEMENTS = ['none', 'air', 'water', 'fire'] as const;
export const LANGUAGES = ['native', 'accented', 'broken'] as const;

export type Edition = (typeof EDITIONS)[number];

/** An ordinary GURPS spell, with the figures that its book lists. */
export const Spell = v.strictObject({
  ...NAMED,
  level: Level,
  energy: Points,
  seconds: whole(1, 999_999),
  /** 0 for an instant spell. */
  minutes: whole(0, 999_999),
  element: v.picklist(ELEMENTS),
});
export type Spell = v.InferOutput<typeof Spell>;

export const GurpsBody = v.strictObject({
  ...BODY,
  game: v.literal('gurps'),
  /** The edition of the tradition that the sorcerer began in. */
  edition: v.picklist(EDITIONS),
  stats: v.strictObject(v.entriesFromList(ATTRIBUTES, Points)),
  /** Null: the attribute that the edition says. */
  fatigue: v.nullable(Points),
  /** Character points not yet spent. */
  points: whole(0, 9999),
  runeLore: v.nullable(Rating),
  /** How well the Language of Magick is spoken. */
  language: v.picklist(LANGUAGES),
  spells: list(Spell, 2000),
});
export type GurpsBody = v.InferOutput<typeof GurpsBody>;

export const newGurpsBody = (stats: Record<string, number>, edition: string): GurpsBody => ({
  game: 'gurps',
  edition: edition as Edition,
  stats: stats as GurpsBody['stats'],
  fatigue: null,
  hitPoints: 'worked',
  skills: [],
  points: 0,
  runeLore: null,
  language: 'native',
  spells: [],
});

/** The sorcerer if they are a GURPS one. With anyone else in play, a GURPS screen is a calculator. */
export const ifGurps = (sorcerer: Sorcerer | null): Sorcerer | null =>
  sorcerer?.sheet.body.game === 'gurps' ? sorcerer : null;

const body = bodySlice<GurpsBody>('gurps', 'GURPS');
export const { of: bodyOf, set: withBody } = body;
export const SPELLS = listIn(body, 'spells');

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

/** A skill that the sorcerer lacks is 0. If the GM allows the roll all the same, it is against IQ. */
export function skillTerm(sorcerer: Sorcerer | null, name: string, level: number | undefined, allowed: boolean): Term {
  return level === undefined && sorcerer && allowed
    ? term(`IQ for ${name}`, bodyOf(sorcerer).stats.IQ)
    : term(name, level ?? 0);
}
