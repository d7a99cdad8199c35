import { onDemand } from '../../engine/on-demand.ts';
import { gurps } from '../../games/gurps/definition.ts';
import type { ReadableTradition } from '../../sheet-reader/facts.ts';
import { ID, Skills } from './state.ts';

export const runeFocus = {
  id: ID,
  name: 'Rage’s Rune Rules',
  game: gurps,
  edition: '3e',
  Skills,

  rules: onDemand(async () => (await import('./rules/index.ts')).rules),
  castables: onDemand(async () => (await import('./rules/castables.ts')).castables),
  downtime: onDemand(async () => (await import('./rules/downtime.ts')).downtime),
  sheetText: onDemand(async () => (await import('./sheet-text.ts')).dialect),
  sample: onDemand(async () => (await import('./sample.ts')).sample),
} satisfies ReadableTradition;

export type { FocusView } from './rules/preview.ts';
