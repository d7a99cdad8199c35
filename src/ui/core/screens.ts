import { type ComponentType, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Dice, Intent } from '../../worker/types.ts';
import { playing } from './worker.ts';

// What a game or a tradition must provide on the page. Everything heavy in it is lazy.

export type Tab = 'Cast' | 'Runes' | 'Fumble' | 'Sorcerer' | 'Journal';

export interface Screen {
  tab: Tab;
  Component: ComponentType & { preload?(): Promise<void> };
}

/** It has its dice here, so that the pad does not wait for the table to load. */
interface FumbleTable {
  id: string;
  label: string;
  /** The module whose `fumbleTable` view reads it. */
  of: string;
  dice: Dice;
  /** Where the table differs by edition, this names the game. */
  editionsOf?: string;
}

interface Screens {
  id: string;
  /** By the start of the link. */
  screens?: Record<string, Screen>;
  tables?: FumbleTable[];
}

export interface GameScreens extends Screens {
  /** How each is rolled: so many d6, and what is added. */
  characteristics: Record<string, [dice: number, plus: number]>;
  /** The buttons that change a GM modifier. */
  nudges: number[];
  dice: 'd100' | '3d6';
  /** What the player may know of a spell that they resist, by its parameter. */
  strengths: Record<string, string>;
  Armour: ComponentType;
  Sheet: ComponentType;
  /** Its part of the Downtime screen. */
  Downtime?: ComponentType;
  /** These rolls, by their labels, can be made on a thing in the satchel or, with none, on something just found. */
  thingRolls?(thing?: { id: number; form: string }): Record<string, Intent>;
}

export interface TraditionScreens extends Screens {
  name: string;
  credit: string;
  game: GameScreens;
  /** The base games whose rulings it plays by, as the rulings page heads them. */
  baseGames: string[];
  /** Its links by name. The Runes tab opens the first. */
  places: Record<string, string>;
  /** Links for describing a thing of its making that was found, by what the thing is. */
  finds?: Record<string, string>;
  /** Its part of the page of a thing of its making. */
  Thing?: ComponentType<{ id: number }>;
  /** Its part of the Sorcerer screen. */
  Skills: ComponentType;
  /** A new sorcerer picks runes and spells here. */
  Start: ComponentType;
  /** Its pursuits by name, and the page of one, for the Downtime screen. */
  pursuits: Record<string, string>;
  Pursuit: ComponentType<{ name: string }>;
  /** The ids of the fumble tables that its players look up. */
  looksUp: string[];
}

/** The page's list, which the entry file passes down. */
export const Traditions = createContext<TraditionScreens[]>([]);

export const useTraditions = (): TraditionScreens[] => useContext(Traditions);

export const practisedAmong = (traditions: TraditionScreens[]): TraditionScreens[] =>
  traditions.filter(({ id }) => playing.value?.traditions.includes(id));

export const usePractised = (): TraditionScreens[] => practisedAmong(useTraditions());

/** Where the second tab leads: a lone tradition's first place, or else the list of them all. */
export function useSecondTab(): string {
  const [first, ...others] = usePractised();
  return (first && !others.length && Object.values(first.places)[0]) || '#/runes';
}

/** By default, the game of the sorcerer in play. */
export const useGame = (id = playing.value?.game): GameScreens | undefined =>
  useTraditions().find(({ game }) => game.id === id)?.game;

export const withGames = (traditions: TraditionScreens[]): Screens[] => [
  ...new Set([...traditions, ...traditions.map(({ game }) => game)]),
];
