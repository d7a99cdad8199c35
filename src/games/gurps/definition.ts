import { onDemand } from '../../engine/on-demand.ts';
import { DAY, HOUR, timeOfDay } from '../../engine/time.ts';
import type { ReadableGame } from '../../sheet-reader/facts.ts';
import { ATTRIBUTES, GurpsBody, newGurpsBody } from './body.ts';
import { fatigue } from './fatigue.ts';
import { hitPoints } from './hit-points.ts';

const date = (clock: number): string => `Day ${Math.floor(clock / DAY) + 1} · ${timeOfDay(clock)}`;

export const gurps = {
  id: 'gurps',
  Body: GurpsBody,
  stats: ATTRIBUTES,
  theirFigures: ['armour'],
  species: [],
  usualSkills: ['Dodge', 'Parry', 'Perception'],
  newBody: newGurpsBody,
  hasSatchel: true,
  gcsEdition: '4e',
  rules: onDemand(async () => (await import('./index.ts')).rules),
  rolls: onDemand(async () => (await import('./other-rolls.ts')).rolls),
  castables: onDemand(async () => (await import('./castables.ts')).castables),
  sheetText: onDemand(async () => (await import('./sheet-text.ts')).dialect),
  round: () => 1,
  firstDay: 8 * HOUR,
  season: 91 * DAY,
  year: 365 * DAY,
  dateParts: [{ name: 'Day', seconds: DAY, first: 1 }],
  shortDate: date,
  fullDate: date,
  pools: (sorcerer) => [fatigue(sorcerer), hitPoints(sorcerer) ?? []].flat(),
} satisfies ReadableGame;

export type { Spell as GurpsSpell } from './body.ts';
export type { EnchantingModule } from './enchanting.ts';
export type { Rating } from './skill.ts';
