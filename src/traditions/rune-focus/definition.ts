import { onDemand } from '../../engine/on-demand.ts';
import type { GurpsTradition } from '../../games/gurps/body/body.ts';
import { gurps } from '../../games/gurps/definition.ts';
import type { ReadableTradition } from '../../sheet-reader/facts.ts';
import { ID, Skills } from './state.ts';

export const runeFocus = {
  id: ID,
  name: 'Rage’s Rune Rules',
  game: gurps,
  edition: '3e',
  runeLore: 'very hard',
  Skills,

  rules: onDemand(async () => (await import('./rules/index.ts')).rules),
  downtime: onDemand(async () => (await import('./rules/downtime.ts')).downtime),
  sheetText: onDemand(async () => (await import('./sheet-text.ts')).dialect),
} satisfies ReadableTradition & GurpsTradition;

export type { FocusView } from './rules/preview.ts';
