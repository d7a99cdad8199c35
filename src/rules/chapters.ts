import { common } from './common/index.ts';
import type { TraditionId } from './sorcerer.ts';
import type { Chapter, Tradition } from './tradition.ts';

/** Raise this when an action's questions or their meaning change, so that an action left open is checked first. */
export const RULES_VERSION = 1;

const TRADITIONS = {
  'law-and-chaos': async () => (await import('./traditions/law-and-chaos/index.ts')).lawAndChaos,
} satisfies Record<TraditionId, () => Promise<Tradition>>;

const CHAPTERS = {
  ...TRADITIONS,
  common: async () => common,
  d100: async () => (await import('./games/runequest/sheet.ts')).d100Sheet,
} satisfies Record<string, () => Promise<Chapter>>;

export type Chapters = { [Id in keyof typeof CHAPTERS]: Awaited<ReturnType<(typeof CHAPTERS)[Id]>> };

export async function loadChapter(id: string): Promise<Chapter | undefined> {
  return Object.hasOwn(CHAPTERS, id) ? CHAPTERS[id as keyof Chapters]() : undefined;
}
