import { onDemand } from '../../engine/on-demand.ts';
import { d100 } from '../../games/d100/definition.ts';
import type { ReadableTradition } from '../../sheet-reader/facts.ts';
import { HouseBook, ID, Skills } from './state.ts';

export const sentences = {
  id: ID,
  name: 'Runic Sorcery',
  game: d100,
  edition: 'runequest',
  Skills,
  HouseBook,
  rules: onDemand(async () => (await import('./rules/index.ts')).rules),
  castables: onDemand(async () => (await import('./rules/castables.ts')).castables),
  downtime: onDemand(async () => (await import('./rules/downtime.ts')).downtime),
  guide: onDemand(async () => (await import('./guide.ts')).guide),
  sheetText: onDemand(async () => (await import('./sheet-text.ts')).dialect),
  sample: onDemand(async () => (await import('./sample.ts')).sample),
} satisfies ReadableTradition;

export type { SentenceView } from './rules/preview.ts';
export type { SkillsView } from './rules/sheet.ts';
