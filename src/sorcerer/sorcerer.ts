import type { Params } from '../engine/link.ts';
import type { Term } from '../engine/sum.ts';
import type { D100Body } from '../games/d100/body.ts';
import type { GurpsBody } from '../games/gurps/body.ts';
import type { Skills as Learning, Listing } from '../traditions/grimoire/state.ts';
import type { HouseBook, Skills } from '../traditions/law-and-chaos/state.ts';
import type { Skills as Maneuvers } from '../traditions/rune-focus/state.ts';
import type { Skills as Craft, HouseBook as RuneBook } from '../traditions/runecraft/state.ts';
import type { Skills as Lore, HouseBook as SentenceBook } from '../traditions/sentences/state.ts';
import type { Project } from './downtime/project.ts';
import type { Effect } from './effects.ts';
import type { TakenPack } from './packs.ts';
import type { PoolState } from './pools.ts';
import type { Gifts, Thing } from './satchel/thing.ts';

/** The characteristics of one family of games. */
export type Body = D100Body | GurpsBody;

/** What each tradition writes on the sheet. Having an entry is what it means to practise one. */
export interface Practices {
  'law-and-chaos'?: Skills;
  sentences?: Lore;
  grimoire?: Learning;
  runecraft?: Craft;
  'rune-focus'?: Maneuvers;
}

export type TraditionId = keyof Practices;

export const TRADITION_IDS: readonly TraditionId[] = [
  'law-and-chaos',
  'sentences',
  'grimoire',
  'runecraft',
  'rune-focus',
];

/** What the table has added to each tradition. */
export interface Books {
  'law-and-chaos'?: HouseBook;
  sentences?: SentenceBook;
  grimoire?: { spells: Listing[] };
  runecraft?: RuneBook;
}

export interface Book extends Books {
  packs?: TakenPack[];
}

export interface Sheet {
  name: string;
  body: Body;
  practices: Practices;
  switches: Record<string, string>;
}

/** What changes from round to round. */
export interface Play {
  clock: number;
  pools: PoolState[];
  effects: Effect[];
  /** GM modifiers that the player has kept. */
  modifiers: Term[];
  /** Skills ticked for experience. */
  ticks: string[];
  /** The last id given to a thing. None is used twice, so a pin or link never moves to another thing. */
  lastThing: number;
}

export interface Shortcuts {
  pinned: string[];
  settings: { of: string; params: Params }[];
}

/** Stored one by one, so that a save writes only what changed. Rules keep an unchanged part's identity. */
export interface Parts {
  sheet: Sheet;
  play: Play;
  habits: Shortcuts;
  book: Book;
  satchel: Thing[];
  gifts: Gifts;
  projects: Project[];
}

export const PART_NAMES = [
  'sheet',
  'play',
  'habits',
  'book',
  'satchel',
  'gifts',
  'projects',
] as const satisfies (keyof Parts)[];

export interface Sorcerer extends Parts {
  id: string;
}

export const withSheet = <S extends Sorcerer>(sorcerer: S, changes: Partial<Sheet>): S => ({
  ...sorcerer,
  sheet: { ...sorcerer.sheet, ...changes },
});

export const withPlay = <S extends Sorcerer>(sorcerer: S, changes: Partial<Play>): S => ({
  ...sorcerer,
  play: { ...sorcerer.play, ...changes },
});

export const withPractice = <Id extends TraditionId>(sorcerer: Sorcerer, id: Id, practice: Practices[Id]): Sorcerer =>
  withSheet(sorcerer, { practices: { ...sorcerer.sheet.practices, [id]: practice } });

export const withBook = <Id extends keyof Book>(sorcerer: Sorcerer, id: Id, book: Book[Id]): Sorcerer => ({
  ...sorcerer,
  book: { ...sorcerer.book, [id]: book },
});

export const practised = ({ sheet }: Sorcerer): TraditionId[] => TRADITION_IDS.filter((id) => sheet.practices[id]);

export const tick = <S extends Sorcerer>(sorcerer: S, skill: string): S =>
  sorcerer.play.ticks.includes(skill) ? sorcerer : withPlay(sorcerer, { ticks: [...sorcerer.play.ticks, skill] });
