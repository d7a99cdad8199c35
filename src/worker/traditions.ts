import type { Castable } from '../sorcerer/castable.ts';
import type { Thing } from '../sorcerer/satchel/thing.ts';
import type { Sorcerer, TraditionId } from '../sorcerer/sorcerer.ts';
import { practised } from '../sorcerer/sorcerer.ts';
import type { Module, Tradition } from '../sorcerer/tradition.ts';

/** Raise this when an action's questions or their meaning change, so that an action left open is checked first. */
export const RULES_VERSION = 1;

const TRADITIONS = {
  'law-and-chaos': async () => (await import('../traditions/law-and-chaos/rules/index.ts')).lawAndChaos,
  sentences: async () => (await import('../traditions/sentences/rules/index.ts')).sentences,
  grimoire: async () => (await import('../traditions/grimoire/rules/index.ts')).grimoire,
  runecraft: async () => (await import('../traditions/runecraft/rules/index.ts')).runecraft,
  'rune-focus': async () => (await import('../traditions/rune-focus/rules/index.ts')).runeFocus,
} satisfies Record<TraditionId, () => Promise<Tradition>>;

export const CHAPTERS = {
  ...TRADITIONS,
  common: async () => (await import('../sorcerer/common/index.ts')).common,
  d100: async () => (await import('../games/d100/sheet.ts')).d100Sheet,
  gurps: async () => (await import('../games/gurps/index.ts')).gurpsRules,
  satchel: async () => (await import('../sorcerer/satchel/index.ts')).satchel,
  downtime: async () => (await import('../sorcerer/downtime/index.ts')).downtime,
  'law-and-chaos-downtime': async () => (await import('../traditions/law-and-chaos/rules/downtime/index.ts')).downtime,
  'sentences-downtime': async () => (await import('../traditions/sentences/rules/downtime.ts')).downtime,
  'grimoire-downtime': async () => (await import('../traditions/grimoire/rules/downtime.ts')).downtime,
  'runecraft-downtime': async () => (await import('../traditions/runecraft/rules/downtime.ts')).downtime,
  'rune-focus-downtime': async () => (await import('../traditions/rune-focus/rules/downtime.ts')).downtime,
  packs: async () => (await import('../sorcerer/packs.ts')).packs,
  printing: async () => (await import('../sorcerer/printing.ts')).printing,
  practices: async () => (await import('../sorcerer/practices.ts')).practices,
} satisfies Record<string, () => Promise<Module>>;

export type Chapters = { [Id in keyof typeof CHAPTERS]: Awaited<ReturnType<(typeof CHAPTERS)[Id]>> };

export async function loadChapter(id: string): Promise<Module | undefined> {
  return Object.hasOwn(CHAPTERS, id) ? CHAPTERS[id as keyof Chapters]() : undefined;
}

/** The rules in force for a sorcerer: their base game's spells, their traditions, and whatever made what they carry. */
export function inForce(
  sorcerer: Sorcerer | null,
  things: Thing[] = sorcerer?.satchel ?? [],
): (TraditionId | 'gurps')[] {
  const game = sorcerer?.sheet.body.game === 'gurps' ? (['gurps'] as const) : [];
  const carried = things.some(({ inscription }) => inscription) ? (['runecraft'] as const) : [];
  return [...new Set([...game, ...(sorcerer ? practised(sorcerer) : []), ...carried])];
}

/** Apart from their chapters, so that the first screen waits for nothing else. */
const CASTABLES: Record<TraditionId | 'gurps', () => Promise<(sorcerer: Sorcerer) => Castable[]>> = {
  gurps: async () => (await import('../games/gurps/castables.ts')).castables,
  'law-and-chaos': async () => (await import('../traditions/law-and-chaos/rules/castables.ts')).castables,
  sentences: async () => (await import('../traditions/sentences/rules/castables.ts')).castables,
  grimoire: async () => (await import('../traditions/grimoire/rules/castables.ts')).castables,
  runecraft: async () => (await import('../traditions/runecraft/rules/castables.ts')).castables,
  'rune-focus': async () => (await import('../traditions/rune-focus/rules/castables.ts')).castables,
};

const listed = new WeakMap<Sorcerer, Castable[]>();

/** Worked out once for each state of a sorcerer, as every search key asks again. */
export async function castablesOf(sorcerer: Sorcerer): Promise<Castable[]> {
  const known = listed.get(sorcerer);
  if (known) return known;
  const lists = await Promise.all(inForce(sorcerer).map((id) => CASTABLES[id]()));
  // A tradition's row replaces the base game's for the same spell.
  const rows = [...new Map(lists.flatMap((list) => list(sorcerer)).map((row) => [row.key, row])).values()];
  listed.set(sorcerer, rows);
  return rows;
}
