import type { Refusal } from '../engine/action.ts';
import type { Dice } from '../engine/dice.ts';
import type { OnProgress } from '../formats/progress.ts';
import { type CastList, castList } from '../sorcerer/common/cast-list.ts';
import type { Outline } from '../sorcerer/new-sorcerer.ts';
import type { Sorcerer } from '../sorcerer/sorcerer.ts';
import type { Flow } from './commands/flow.ts';
import type { JournalPage } from './commands/journal.ts';
import type { Move, Start } from './commands/play.ts';
import type { Place } from './commands/shelf.ts';
import { freshId, rollDice } from './dice.ts';
import { chapter, traditionsOf, withChapters } from './rulebook.ts';
import type { Status } from './status.ts';
import { type Outcome, openSession, refusalIn, type World } from './storage/session.ts';
import { type Desk, seatFor } from './storage/transaction.ts';
import type { Gift } from './transfer/gifts.ts';
import type { Choices, Examined, Outgoing } from './transfer/index.ts';

/** Every command has an id, so that sending it twice does it once, and names the sorcerer that it is for. */
export interface Order {
  id: string;
  slot: string;
}

export interface Api {
  status(): Promise<Status>;
  castList(wanted: string, limit: number): Promise<CastList | null>;
  /** Loads what the first tap will need. */
  warmUp(): Promise<void>;
  view(of: string, name: string, given: unknown): Promise<unknown>;
  peek(order: Order, start: Start): Promise<{ flow?: Flow; refusal?: Refusal }>;
  /** Dice for a look-up, which is not journalled. */
  roll(dice: Dice): number;
  entry(n: number): Promise<Flow | undefined>;
  journal(upTo?: number): Promise<JournalPage>;
  shelf(): Promise<Place[]>;
  givenGift(id: string): Promise<Gift | null>;
  giftIn(text: string): Promise<{ gift?: Gift; refusal?: Refusal }>;
  backUp(onProgress?: OnProgress): Promise<string>;
  damaged(): Promise<string[]>;
  snapshot(): Promise<{ name: string; at?: number } | null>;
  examine(text: string, choices: Choices, onProgress?: OnProgress): Promise<{ seen?: Examined; refusal?: Refusal }>;
  write(what: Outgoing): Promise<string>;

  play(order: Order, move: Move): Promise<Outcome>;
  abandon(order: Order): Promise<Outcome>;
  turnBack(order: Order, way: 'undo' | 'redo', entry: number): Promise<Outcome>;
  make(order: Order, outline: Outline): Promise<Outcome>;
  trySamples(order: Order): Promise<Outcome>;
  putInPlay(order: Order, slot: string): Promise<Outcome>;
  setRemoved(order: Order, slot: string, removed: boolean): Promise<Outcome>;
  bringIn(order: Order, text: string, choices: Choices, onProgress?: OnProgress): Promise<Outcome>;
  recover(order: Order): Promise<Outcome>;
  /** A backup that holds this many changes has left the app. */
  backedUp(order: Order, changes: number): Promise<Outcome>;
}

function asRefusal(error: unknown): { refusal: Refusal } {
  const refusal = refusalIn(error);
  if (refusal) return { refusal };
  throw error;
}

/** One promise for every caller, so that commands keep their order while it loads. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => (loading ??= load());
}

export function createApi(world: World): Api {
  const session = openSession(world);
  const { look, state, status } = session;
  const inPlay = async (): Promise<Sorcerer | null> => (await state()).seat?.sorcerer ?? null;
  // None of these is needed for the first screen.
  const [work, gifts, transfer] = [
    once(() => import('./commands/index.ts')),
    () => import('./transfer/gifts.ts'),
    () => import('./transfer/index.ts'),
  ];
  type Work = Awaited<ReturnType<typeof work>>;
  const read = <T>(does: (work: Work, desk: Desk) => T | Promise<T>): Promise<T> =>
    work().then((loaded) => look((desk) => does(loaded, desk)));
  const command = (
    id: string,
    does: (work: Work, desk: Desk) => Promise<Flow | undefined> | Promise<void>,
  ): Promise<Outcome> => work().then((loaded) => session.command(id, (desk) => does(loaded, desk)));
  const arrive = ({ id }: Order, sorcerers: Sorcerer[]): Promise<Outcome> =>
    command(id, ({ welcome }, desk) => welcome(desk, sorcerers));
  return {
    status,
    castList: async (wanted, limit) => castList(await inPlay(), { wanted, limit }),
    async warmUp() {
      const [sorcerer] = await Promise.all([inPlay(), work()]);
      await withChapters(async () => traditionsOf(sorcerer));
      await withChapters(async () => chapter('common'));
      await castList(sorcerer, { wanted: 'spell', limit: 0 });
    },
    async view(of, name, given) {
      const sorcerer = await inPlay();
      return withChapters(async () => chapter(of)?.views[name]?.(sorcerer, given as never, traditionsOf(sorcerer)));
    },
    peek: ({ id, slot }, start) =>
      read(async ({ peek }, desk) => ({
        // The page was reloaded after this had already begun.
        flow: desk.shelf.recent.includes(id) ? undefined : await peek(desk, seatFor(desk, slot), start),
      })).catch(asRefusal),
    roll: (dice) => rollDice(dice, world.entropy),
    entry: (n) => read(({ flowOf }, desk) => desk.seat && flowOf(desk, desk.seat, n)),
    journal: async (upTo) =>
      (await inPlay()) ? read(({ journalPage }, desk) => journalPage(desk, upTo)) : { entries: [] },
    shelf: async () => ((await state()).shelf.places.length ? read(({ places }, desk) => places(desk)) : []),
    givenGift: async (id) => (await gifts()).givenGift(await inPlay(), id),
    giftIn: async (text) => (await gifts()).giftIn(await inPlay(), text).then((gift) => ({ gift }), asRefusal),
    backUp: async (onProgress) => (await transfer()).backupText(session, onProgress),
    damaged: () => read(({ damagedNames }, desk) => damagedNames(desk)).catch(() => []),
    snapshot: () => read(({ snapshotOnOffer }, desk) => snapshotOnOffer(desk)),
    examine: async (text, choices, onProgress) =>
      (await transfer()).examine(session, text, choices, onProgress).then((seen) => ({ seen }), asRefusal),
    write: async (what) => (await transfer()).write(session, what),

    play: ({ id, slot }, move) => command(id, ({ play }, desk) => play(desk, seatFor(desk, slot), move)),
    abandon: ({ id, slot }) => command(id, ({ abandon }, desk) => abandon(desk, seatFor(desk, slot))),
    turnBack: ({ id, slot }, way, entry) =>
      command(id, ({ turnBack }, desk) => turnBack(desk, seatFor(desk, slot), way, entry)),
    async make(order, outline) {
      const { fromOutline } = await import('../sorcerer/new-sorcerer.ts');
      return arrive(order, [fromOutline(freshId(), outline)]);
    },
    async trySamples(order) {
      const { SAMPLES } = await import('./samples.ts');
      return arrive(
        order,
        SAMPLES.map((sample) => sample(freshId())),
      );
    },
    putInPlay: ({ id }, slot) => command(id, ({ putInPlay }, desk) => putInPlay(desk, slot)),
    setRemoved: ({ id }, slot, removed) => command(id, ({ setRemoved }, desk) => setRemoved(desk, slot, removed)),
    recover: ({ id }) => command(id, ({ recover }, desk) => recover(desk)),
    backedUp: ({ id }, changes) =>
      session.command(id, async (desk) => {
        desk.shelf = { ...desk.shelf, backedUp: Math.min(changes, desk.shelf.changes) };
      }),
    async bringIn({ id }, text, choices, onProgress) {
      // Read before the transaction begins, as it cannot wait. A failure is then the command's, like any other.
      const shelve = await (await transfer())
        .shelving(text, choices, onProgress)
        .catch((error) => () => Promise.reject(error));
      return session.command(id, shelve);
    },
  };
}
