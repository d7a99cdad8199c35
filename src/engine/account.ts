import type { Dice } from './dice.ts';
import type { Lookup } from './table.ts';

export const TONES = ['best', 'good', 'plain', 'bad', 'void'] as const;
export type Tone = (typeof TONES)[number];

export interface DieLine {
  kind: 'die';
  key: string;
  label: string;
  dice: Dice;
  total: number;
  /** Rolled by the app, not on the table. */
  app: boolean;
}

export type Line =
  | DieLine
  | { kind: 'text'; text: string; tone: Tone }
  | { kind: 'sum'; text: string }
  | { kind: 'link'; text: string; link: string }
  | ({ kind: 'row' } & Lookup);

/** What happened, in the order that it happened: shown as the result and kept in the journal. */
export interface Account {
  title: string;
  verdict?: { text: string; tone: Tone };
  /** The draft to go back to, without whatever lasts for one roll only. */
  again?: { label: string; link: string };
  /** Undoing this cannot reach another phone, so the player is asked this first. */
  beforeUndo?: string;
  lines: Line[];
}
