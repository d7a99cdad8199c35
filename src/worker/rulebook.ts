import type { Thing } from '../sorcerer/satchel/thing.ts';
import type { Sorcerer } from '../sorcerer/sorcerer.ts';
import type { Module, Tradition } from '../sorcerer/tradition.ts';
import { inForce, loadChapter } from './traditions.ts';

const loaded = new Map<string, Module | undefined>();

export class NotLoaded extends Error {
  constructor(readonly ids: string[]) {
    super(`Not loaded: ${ids}`);
  }
}

function chapters(ids: string[]): (Module | undefined)[] {
  const missing = ids.filter((id) => !loaded.has(id));
  if (missing.length) throw new NotLoaded(missing);
  return ids.map((id) => loaded.get(id));
}

export const chapter = (id: string): Module | undefined => chapters([id])[0];

export const traditionsOf = (sorcerer: Sorcerer | null, things?: Thing[]): Tradition[] =>
  chapters(inForce(sorcerer, things)) as Tradition[];

/** A transaction cannot wait for a download, so work that meets a missing chapter is dropped, and run again with it. */
export async function withChapters<T>(work: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await Promise.all(error.ids.map(async (id) => loaded.set(id, await loadChapter(id))));
    }
  }
}
