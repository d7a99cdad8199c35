import { lazy } from '../../../ui/core/lazy.tsx';
import type { TraditionScreens } from '../../../ui/traditions.ts';

const Builder = lazy(async () => (await import('./Builder.tsx')).Builder);

export const sentences: TraditionScreens = {
  name: 'Runic Sorcery',
  game: 'd100',
  baseGames: ['RuneQuest 3'],
  places: { 'Build a sentence': '#/sentence' },
  screens: { sentence: { tab: 'Runes', Component: Builder } },
  Skills: lazy(async () => (await import('./Skills.tsx')).Skills),
  pursuits: {
    advice: 'What should I learn next?',
    formulate: 'Formulate a Spell',
    train: 'Train a rune, Name or Spell',
  },
  Pursuit: lazy(async () => (await import('./Pursuit.tsx')).Pursuit),
  tables: ['law'],
  preload: Builder.preload,
};
