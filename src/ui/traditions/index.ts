import type { ComponentType } from 'preact';
import type { Chapters, TraditionId } from '../../worker/types.ts';
import type { Screen } from '../shell/screens.ts';
import { lawAndChaos } from './law-and-chaos/index.ts';

/** How a tradition joins the page. Everything heavy in it is lazy. */
export interface TraditionPages {
  name: string;
  /** The base games whose rulings it plays by, as the rulings page heads them. */
  games: string[];
  runesTab: string;
  screens: Record<string, Screen>;
  /** Its part of the Sorcerer screen. */
  Skills: ComponentType;
  tables: { id: string; label: string; chapter: keyof Chapters }[];
  /** Fetches what a tap on the Cast list will need. */
  preload(): void;
}

export const TRADITIONS: Record<TraditionId, TraditionPages> = { 'law-and-chaos': lawAndChaos };
