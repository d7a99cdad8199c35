import { loadAll, loaded } from '../../engine/on-demand.ts';
import { practises } from '../model/in-force.ts';
import { newSorcerer, sampleSorcerer } from '../model/new-sorcerer.ts';
import type { Module, Rulebook, Sorcerer, Tradition } from '../model/sorcerer.ts';
import type { Chapter } from './chapter.ts';

function sampleOf(rulebook: Rulebook, { id, name, sample, game }: Tradition): Sorcerer {
  if (sample) return sampleSorcerer(rulebook, id, id, loaded(sample));
  const figures = Object.fromEntries(game.stats.map((stat) => [stat, 10]));
  return newSorcerer(rulebook, id, { name, tradition: id, figures });
}

/** The traditions in play, or all of them, and then their games. */
async function chapters(
  sorcerer: Sorcerer | null,
  { every }: { every: boolean },
  rulebook: Rulebook,
): Promise<Chapter[]> {
  const practised = rulebook.traditions.filter(({ id }) => practises(sorcerer, id));
  const traditions = every || !practised.length ? [...new Set([...practised, ...rulebook.traditions])] : practised;
  await loadAll(traditions.flatMap(({ guide, sample, game }) => [guide, sample, game.guide]));
  const samples = new Map([
    ...traditions.map((tradition) => [tradition.guide, tradition] as const),
    ...traditions.map((tradition) => [tradition.game.guide, tradition] as const),
  ]);
  return [...samples].flatMap(([guide, tradition]) =>
    guide ? loaded(guide)(sampleOf(rulebook, tradition), sorcerer) : [],
  );
}

export const guide = { actions: {}, views: { chapters } } satisfies Module;
