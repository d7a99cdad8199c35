import { loaded } from '../../engine/on-demand.ts';
import { practises } from '../model/in-force.ts';
import { newSorcerer, sampleSorcerer } from '../model/new-sorcerer.ts';
import type { Definition, Module, Rulebook, Sorcerer, Tradition } from '../model/sorcerer.ts';
import type { Chapter } from './chapter.ts';

function sampleOf(rulebook: Rulebook, { id, name, rules, game }: Tradition): Sorcerer {
  const { sample } = loaded(rules);
  if (sample) return sampleSorcerer(rulebook, id, id, sample);
  const figures = Object.fromEntries(game.stats.map((stat) => [stat, 10]));
  return newSorcerer(rulebook, id, { name, tradition: id, figures });
}

function chapters(sorcerer: Sorcerer | null, { every }: { every: boolean }, rulebook: Rulebook): Chapter[] {
  const practised = rulebook.traditions.filter(({ id }) => practises(sorcerer, id));
  const traditions = every || !practised.length ? [...new Set([...practised, ...rulebook.traditions])] : practised;
  const samples = new Map<Definition, Tradition>([
    ...traditions.map((tradition) => [tradition, tradition] as const),
    ...traditions.map((tradition) => [tradition.game, tradition] as const),
  ]);
  return [...samples].flatMap(([{ rules }, tradition]) => loaded(rules).guide?.(sampleOf(rulebook, tradition)) ?? []);
}

export const guide = { actions: {}, views: { chapters } } satisfies Module;
