import type { ComponentType } from 'preact';
import { Home } from '../screens/Home.tsx';
import { TRADITIONS } from '../traditions/index.ts';
import { lazy } from './lazy.tsx';

export type Tab = 'Cast' | 'Runes' | 'Fumble' | 'Sorcerer' | 'Journal';

export interface Screen {
  tab: Tab;
  Component: ComponentType & { preload?(): void };
}

const runesTab = (load: () => Promise<ComponentType>): Screen => ({ tab: 'Runes', Component: lazy(load) });
const sorcererTab = (load: () => Promise<ComponentType>): Screen => ({ tab: 'Sorcerer', Component: lazy(load) });

/** By the start of the link. */
const SCREENS: ReadonlyMap<string, Screen> = new Map(
  Object.entries<Screen>({
    '': { tab: 'Cast', Component: Home },
    fumble: { tab: 'Fumble', Component: lazy(async () => (await import('../screens/Fumble.tsx')).Fumble) },
    journal: { tab: 'Journal', Component: lazy(async () => (await import('../screens/Journal.tsx')).Journal) },
    runes: runesTab(async () => (await import('../screens/Runes.tsx')).Runes),
    spell: { tab: 'Cast', Component: lazy(async () => (await import('../games/gurps/PlainSpell.tsx')).PlainSpell) },
    satchel: runesTab(async () => (await import('../satchel/Satchel.tsx')).Satchel),
    given: runesTab(async () => (await import('../satchel/Given.tsx')).Given),
    take: runesTab(async () => (await import('../satchel/Take.tsx')).Take),
    sorcerer: sorcererTab(async () => (await import('../screens/Sorcerer.tsx')).Sorcerer),
    new: sorcererTab(async () => (await import('../screens/NewSorcerer.tsx')).NewSorcerer),
    downtime: sorcererTab(async () => (await import('../downtime/Downtime.tsx')).Downtime),
    shelf: sorcererTab(async () => (await import('../screens/Shelf.tsx')).Shelf),
    backup: sorcererTab(async () => (await import('../transfer/Backup.tsx')).Backup),
    import: sorcererTab(async () => (await import('../transfer/Importer.tsx')).Import),
    export: sorcererTab(async () => (await import('../transfer/Export.tsx')).Export),
    print: sorcererTab(async () => (await import('../transfer/Print.tsx')).Print),
    rulings: sorcererTab(async () => (await import('../screens/Rulings.tsx')).Rulings),
    about: sorcererTab(async () => (await import('../screens/About.tsx')).About),
    ...Object.assign({}, ...Object.values(TRADITIONS).map(({ screens }) => screens)),
  }),
);

export const screenAt = ([first = '', second]: string[]): Screen | undefined =>
  SCREENS.get(`${first}/${second}`) ?? SCREENS.get(first);
