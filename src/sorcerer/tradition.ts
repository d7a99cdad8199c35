import type { Procedure } from '../engine/action.ts';
import type { Glyph } from '../engine/glyph.ts';
import type { CastRow } from './castable.ts';
import type { Figure } from './game.ts';
import type { Thing } from './satchel/thing.ts';
import type { Books, Sorcerer } from './sorcerer.ts';
import type { Switch } from './switch.ts';

/** What the player means to do: an action's chapter, its name, and what it is given. */
export interface Intent {
  of: string;
  action: string;
  given: unknown;
}

export type PrintedRow = Pick<CastRow, 'name' | 'note' | 'figure' | 'runes'>;

export interface SkillInUse {
  name: string;
  skill: number;
  /** Any one of these ticks earns it a roll. */
  ticks: string[];
  raised(sorcerer: Sorcerer, skill: number): Sorcerer;
}

/** A set of rules that the worker loads when it is needed. Actions change the sorcerer; views only work things out. */
export interface Module {
  actions: Record<string, (sorcerer: Sorcerer, given: never, traditions: Tradition[]) => Procedure<Sorcerer>>;
  views: Record<string, (sorcerer: Sorcerer | null, given: never, traditions: Tradition[]) => unknown>;
}

export interface Tradition extends Module {
  switches: Switch[];
  figures(sorcerer: Sorcerer): Figure[];
  /** Rolls that belong on the printed sheet, though not on the Cast list. */
  chances?(sorcerer: Sorcerer): PrintedRow[];
  /** What a house pack should carry besides the house book, and how the sheet follows one that is taken. */
  shared?(sorcerer: Sorcerer): Books;
  adopted?(sorcerer: Sorcerer): Sorcerer;
  /** The skills that experience can raise. */
  skillsInUse?(sorcerer: Sorcerer): SkillInUse[];
  /** What it makes of a thing in the satchel, if the thing is of its making. */
  aboutThing?(sorcerer: Sorcerer | null, thing: Thing): { runes: Glyph[]; notes: string[]; link: string } | undefined;
}
