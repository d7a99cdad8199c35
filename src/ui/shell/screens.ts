import type { ComponentType } from 'preact';
import { Home } from '../cast/Home.tsx';
import { lazy } from '../core/lazy.tsx';
import { type Screen, type TraditionScreens, withGames } from '../core/screens.ts';
import { Fumble } from '../fumble/Fumble.tsx';

const castTab = (load: () => Promise<ComponentType>): Screen => ({ tab: 'Cast', Component: lazy(load) });
const runesTab = (load: () => Promise<ComponentType>): Screen => ({ tab: 'Runes', Component: lazy(load) });
const sorcererTab = (load: () => Promise<ComponentType>): Screen => ({ tab: 'Sorcerer', Component: lazy(load) });

/** By the start of the link. */
const SCREENS: Record<string, Screen> = {
  '': { tab: 'Cast', Component: Home },
  roll: castTab(async () => (await import('../cast/rolls/Roll.tsx')).Roll),
  resist: castTab(async () => (await import('../cast/rolls/Resist.tsx')).Resist),
  hit: castTab(async () => (await import('../cast/Hit.tsx')).Hit),
  effect: castTab(async () => (await import('../cast/OnMe.tsx')).OnMe),
  fumble: { tab: 'Fumble', Component: Fumble },
  journal: { tab: 'Journal', Component: lazy(async () => (await import('../journal/Journal.tsx')).Journal) },
  runes: runesTab(async () => (await import('../runes/Runes.tsx')).Runes),

  satchel: runesTab(async () => (await import('../runes/satchel/Satchel.tsx')).Satchel),
  given: runesTab(async () => (await import('../runes/satchel/Given.tsx')).Given),
  take: runesTab(async () => (await import('../runes/satchel/Take.tsx')).Take),
  sorcerer: sorcererTab(async () => (await import('../sorcerer/Sorcerer.tsx')).Sorcerer),
  new: sorcererTab(async () => (await import('../making/NewSorcerer.tsx')).NewSorcerer),
  downtime: sorcererTab(async () => (await import('../sorcerer/Downtime.tsx')).Downtime),
  shelf: sorcererTab(async () => (await import('../sorcerer/Shelf.tsx')).Shelf),
  backup: sorcererTab(async () => (await import('../sorcerer/transfer/Backup.tsx')).Backup),
  import: sorcererTab(async () => (await import('../sorcerer/transfer/Importer.tsx')).Import),
  export: sorcererTab(async () => (await import('../sorcerer/transfer/Export.tsx')).Export),
  print: sorcererTab(async () => (await import('../sorcerer/transfer/Print.tsx')).Print),
  rulings: sorcererTab(async () => (await import('../sorcerer/Rulings.tsx')).Rulings),
  rules: sorcererTab(async () => (await import('../guide/Guide.tsx')).Guide),
  about: sorcererTab(async () => (await import('../sorcerer/About.tsx')).About),
};

export type ScreenAt = (path: string[]) => Screen | undefined;

export function screensWith(traditions: TraditionScreens[]): ScreenAt {
  const all = new Map(
    [SCREENS, ...withGames(traditions).map(({ screens = {} }) => screens)].flatMap((each) => Object.entries(each)),
  );
  return ([first = '', second]) => all.get(`${first}/${second}`) ?? all.get(first);
}
