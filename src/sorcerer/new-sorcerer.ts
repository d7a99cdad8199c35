import type { D100Body } from '../games/d100/body.ts';
import { newD100Body } from '../games/d100/body.ts';
import type { GurpsBody } from '../games/gurps/body.ts';
import { newGurpsBody } from '../games/gurps/body.ts';
import { gameOf } from './game.ts';
import { BEGINNINGS, suitBody } from './practices.ts';
import type { Body, Practices, Sorcerer, TraditionId } from './sorcerer.ts';

/** What the first page of making a sorcerer asks for: the characteristics of the tradition's game, by name. */
export interface Outline {
  name: string;
  tradition: TraditionId;
  figures: Record<string, number>;
}

export function newSorcerer(id: string, name: string, body: Body, practices: Practices): Sorcerer {
  return suitBody({
    id,
    sheet: { name, body, practices, switches: {} },
    play: { clock: gameOf(body).firstDay, pools: [], effects: [], modifiers: [], ticks: [], lastThing: 0 },
    habits: { pinned: [], settings: [] },
    book: {},
    satchel: [],
    projects: [],
    gifts: { given: [], taken: [] },
  });
}

export function fromOutline(id: string, { name, tradition, figures }: Outline): Sorcerer {
  const { game, practice, edition = '4e' } = BEGINNINGS[tradition];
  const { ENC = 0, Age, ...stats } = figures;
  const body =
    game === 'd100'
      ? { ...newD100Body(stats as D100Body['stats'], ENC), age: Age || null }
      : newGurpsBody(stats as GurpsBody['stats'], edition);
  return newSorcerer(id, name.trim(), body, { [tradition]: practice });
}
