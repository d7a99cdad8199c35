import type { ComponentType } from 'preact';
import { grimoire } from '../traditions/grimoire/screens/index.ts';
import { lawAndChaos } from '../traditions/law-and-chaos/screens/index.ts';
import { runeFocus } from '../traditions/rune-focus/screens/index.ts';
import { runecraft } from '../traditions/runecraft/screens/index.ts';
import { sentences } from '../traditions/sentences/screens/index.ts';
import type { Playing, TraditionId } from '../worker/types.ts';
import type { Screen } from './shell/screens.ts';

/** How a tradition joins the page. Everything heavy in it is lazy. */
export interface TraditionScreens {
  name: string;
  game: Playing['game'];
  /** The base games whose rulings it plays by, as the rulings page heads them. */
  baseGames: string[];
  /** Its links by name. The Runes tab opens the first. */
  places: Record<string, string>;
  screens: Record<string, Screen>;
  /** Its part of the Sorcerer screen. */
  Skills: ComponentType;
  /** Its pursuits by name, and the page of one, for the Downtime screen. */
  pursuits: Record<string, string>;
  Pursuit: ComponentType<{ name: string }>;
  /** The fumble tables that it uses. */
  tables: string[];
  /** Fetches what a tap on the Cast list will need. */
  preload(): void;
}

export const TRADITIONS: Record<TraditionId, TraditionScreens> = {
  'law-and-chaos': lawAndChaos,
  sentences,
  grimoire,
  runecraft,
  'rune-focus': runeFocus,
};
