import { total } from '../engine/lists.ts';
import { figure } from '../engine/words.ts';
import type { UndoStep } from '../formats/journal.ts';
import { gameOf, poolsOf, practised } from '../sorcerer/in-force.ts';
import { left } from '../sorcerer/pools.ts';
import type { Flow } from './commands/flow.ts';
import { openFlow } from './commands/flow.ts';
import type { State, Trouble } from './storage/transaction.ts';

export interface PoolView {
  id: string;
  name: string;
  unit: string;
  left: string;
  most: string;
  warning?: string;
  stored?: boolean;
  reset?: string;
}

export interface Playing {
  slot: string;
  name: string;
  game: string;
  hasSatchel: boolean;
  traditions: string[];
  pools: PoolView[];
  /** All the stores as one figure, so that the top bar keeps to a line. */
  stored?: number;
  time: string;
  undo?: UndoStep;
  redo?: UndoStep;
  open?: Flow;
}

/** What stays in view on every screen. */
export interface Status {
  revision: number;
  shelved: number;
  /** Changes that no backup holds. */
  unbacked: number;
  changes: number;
  trouble?: Trouble;
  playing?: Playing;
}

export function statusOf({ shelf, save, trouble }: State): Status {
  const { revision, places, changes, backedUp } = shelf;
  const status = { revision, shelved: places.length, changes, unbacked: changes - backedUp, trouble };
  if (!save) return status;
  const { slot, head, sorcerer } = save;
  const { name, body } = sorcerer.sheet;
  const stores = poolsOf(sorcerer).filter(({ stored }) => stored);
  const playing: Playing = {
    slot,
    name,
    game: body.game,
    traditions: practised(sorcerer).map(({ id }) => id),
    hasSatchel: gameOf(sorcerer).hasSatchel,
    pools: poolsOf(sorcerer).map((pool) => {
      const points = left(sorcerer, pool);
      const { id, name, unit, most, stored, reset } = pool;
      return {
        id,
        name,
        unit,
        stored,
        reset,
        left: figure(points),
        most: figure(most),
        warning: pool.warning?.(points),
      };
    }),
    stored: stores.length ? total(stores.map((pool) => left(sorcerer, pool))) : undefined,
    time: gameOf(sorcerer).shortDate(sorcerer.play.clock),
    undo: head.undo.at(-1),
    redo: head.redo.at(-1),
    open: head.open ? openFlow(save, head.open) : undefined,
  };
  return { ...status, playing };
}
