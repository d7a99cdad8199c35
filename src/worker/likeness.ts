import type { Glyph } from '../engine/glyph.ts';
import { poolsOf, practised } from '../sorcerer/model/in-force.ts';
import type { Sorcerer } from '../sorcerer/model/sorcerer.ts';
import { seal } from '../sorcerer/sheet/portrait.ts';
import { unlessDamaged } from './commands/recovery.ts';
import { type TopFigure, topOf } from './status.ts';
import { readSave } from './storage/records.ts';
import type { Session } from './storage/session.ts';

export interface Likeness {
  seal: Glyph[];
  traditions: string[];
  pools: TopFigure[];
}

/** A damaged sorcerer has none. */
export async function likenesses({ read }: Session, slots: string[]): Promise<Record<string, Likeness | undefined>> {
  const saves = await read(({ records, rulebook, save }) =>
    Promise.all(
      slots.map((slot) => (slot === save?.slot ? save : readSave(records, rulebook, slot).catch(unlessDamaged))),
    ),
  );
  const likeness = (sorcerer: Sorcerer): Likeness => ({
    seal: seal(sorcerer),
    traditions: practised(sorcerer).map(({ name }) => name),
    pools: topOf(sorcerer, poolsOf(sorcerer)),
  });
  return Object.fromEntries(slots.map((slot, n) => [slot, saves[n] && likeness(saves[n].sorcerer)]));
}
