import { type Refusal, Refused, refusalIn } from '../../engine/refusal.ts';
import { read } from '../../engine/schema.ts';
import { Shelf } from '../../formats/shelf.ts';
import { currentFormat, loadRules } from '../../formats/versions.ts';
import type { ReadableTradition } from '../../sheet-reader/facts.ts';
import type { Rulebook } from '../../sorcerer/model/sorcerer.ts';
import type { Flow } from '../commands/flow.ts';
import type { Entropy } from '../dice.ts';
import { type Status, statusOf } from '../status.ts';
import { isLost, type Transact } from './database.ts';
import { EMPTY_SHELF, putWithSpare, SHELF } from './records.ts';
import { latest, mustBeSound, type State, type Transaction, type Trouble } from './transaction.ts';

/** What the worker takes from the world, so that a test can supply its own. */
export interface World {
  rulebook: Rulebook<ReadableTradition>;
  transact: Transact;
  entropy: Entropy;
  now(): number;
}

export interface CommandResult {
  status: Status;
  flow?: Flow;
  refusal?: Refusal;
  /** Why the write failed. Nothing changed, and the same command can be sent again. */
  unsaved?: string;
  /** A command with this id was saved before, so nothing was done now. */
  repeated?: boolean;
}

export interface Session extends Pick<World, 'rulebook'> {
  read<T>(work: (transaction: Transaction) => T | Promise<T>): Promise<T>;
  /**
   * The latest state or, when storage cannot be read, an empty one that says so. The first screen waits for this,
   * so it loads the rules only for a save with an open action or an older format.
   */
  state(): Promise<State>;
  status(): Promise<Status>;
  command(
    id: string,
    work: (transaction: Transaction) => Promise<Flow | undefined> | Promise<void>,
  ): Promise<CommandResult>;
}

const RECENT = 20;

function explain(error: unknown): string {
  const { name, message } = error as Error;
  return name === 'QuotaExceededError' ? 'This phone’s storage is full.' : `${message || name}`.replace(/\.?$/, '.');
}

const storageTrouble = (error: unknown): Trouble => ({
  why: `This browser’s storage cannot be used just now, so nothing can be saved. It says: ${explain(error)}`,
  with: 'storage',
});

export function openSession({ rulebook, transact, entropy, now }: World): Session {
  let held: State | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = queue.then(work);
    queue = turn.catch(() => undefined);
    return turn;
  }

  const inTransaction = <T>(mode: IDBTransactionMode, work: (transaction: Transaction) => T | Promise<T>): Promise<T> =>
    transact(mode, async (records) => {
      held = await latest(records, rulebook, held);
      return work({ ...held, records, rulebook, now: now(), entropy, replaced: [] });
    });

  /** A transaction cannot wait for a download, and may meet any sorcerer, so all the rules are loaded first. */
  const withRules = <T>(work: () => Promise<T>): Promise<T> => inTurn(() => loadRules(rulebook).then(work));

  const session: Session = {
    rulebook,

    read: (work) => withRules(() => inTransaction('readonly', work)),

    state: () =>
      inTurn(() => inTransaction<State>('readonly', (transaction) => transaction)).catch((error) => ({
        shelf: EMPTY_SHELF,
        trouble: storageTrouble(error),
      })),

    status: () => session.state().then(statusOf),

    async command(id, work) {
      try {
        return await withRules(async () => {
          const { state, result } = await inTransaction('readwrite', async (transaction) => {
            const { shelf: was, save: saved } = transaction;
            const repeated = was.recent.includes(id);
            const flow = repeated ? undefined : ((await work(transaction)) ?? undefined);
            if ((await Promise.all(transaction.replaced)).includes(false)) {
              held = undefined;
              throw new Refused('The save is damaged, so nothing was done.');
            }
            if (transaction.shelf !== was || transaction.save !== saved) {
              mustBeSound(transaction);
              const { revision, recent } = transaction.shelf;
              transaction.shelf = {
                ...transaction.shelf,
                format: currentFormat(),
                revision: revision + 1,
                recent: [...recent.slice(1 - RECENT), id],
              };
              putWithSpare(transaction.records, SHELF, read(Shelf, transaction.shelf, 'That cannot be saved'));
            }
            const { shelf, save, trouble } = transaction;
            return { state: { shelf, save, trouble }, result: { status: statusOf(transaction), flow, repeated } };
          });
          // Only now is the state on disk.
          held = state;
          return result;
        });
      } catch (error) {
        const refusal = refusalIn(error);
        const status = await session.status();
        if (isLost(error)) status.trouble = storageTrouble(error);
        return { status, refusal, unsaved: refusal ? undefined : explain(error) };
      }
    },
  };
  return session;
}
