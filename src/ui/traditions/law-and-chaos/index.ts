import { lazy } from '../../shell/lazy.tsx';
import type { TraditionPages } from '../index.ts';

const Cast = lazy(async () => (await import('./Cast.tsx')).Cast);

export const lawAndChaos: TraditionPages = {
  name: 'Rune-Based Sorcery',
  games: ['RuneQuest 3'],
  runesTab: '#/spells',
  screens: {
    cast: { tab: 'Cast', Component: Cast },
    spells: { tab: 'Runes', Component: lazy(async () => (await import('./SpellBook.tsx')).SpellBook) },
  },
  Skills: lazy(async () => (await import('./Skills.tsx')).Skills),
  tables: [
    { id: 'law', label: 'Law −10', chapter: 'law-and-chaos' },
    { id: 'chaos', label: 'Chaos +10', chapter: 'law-and-chaos' },
  ],
  preload: Cast.preload,
};
