import type { Refusal } from '../rules/kit/action.ts';
import type { Dice } from '../rules/kit/dice.ts';
import type { Outline } from '../rules/new-sorcerer.ts';
import type { Sorcerer } from '../rules/sorcerer.ts';
import { seatFor } from './desk.ts';
import { freshId, rollDice } from './dice.ts';
import type { Flow } from './flow.ts';
import type { Gift } from './gifts.ts';
import { abandon, flowOf, type JournalPage, journalPage, turnBack } from './journal.ts';
import { type Move, peek, play, type Start } from './play.ts';
import { chapter, traditionsOf, withChapters } from './rulebook.ts';
import { type Outcome, openSession, refusalIn, type World } from './session.ts';
import { type Place, places, putInPlay, setRemoved, welcome } from './shelf.ts';
import type { Status } from './status.ts';
import type { Choices, Examined, Outgoing } from './transfer.ts';

/** Every command has an id, so that sending it twice does it once, and names the sorcerer that it is for. */
export interface Order {
  id: string;
  slot: string;
}

export interface Api {
  status(): Promise<Status>;
  view(of: string, name: string, given: unknown): Promise<unknown>;
  peek(order: Order, start: Start): Promise<{ flow?: Flow; refusal?: Refusal }>;
  /** Dice for a look-up, which is not journalled. */
  roll(dice: Dice): number;
  entry(n: number): Promise<Flow | undefined>;
  journal(upTo?: number): Promise<JournalPage>;
  shelf(): Promise<Place[]>;
  givenGift(id: string): Promise<Gift | null>;
  giftIn(text: string): Promise<{ gift?: Gift; refusal?: Refusal }>;
  backUp(): Promise<string>;
  snapshot(): Promise<{ name: string; at?: number } | null>;
  examine(text: string, choices: Choices): Promise<{ seen?: Examined; refusal?: Refusal }>;
  write(what: Outgoing): Promise<string>;

  play(order: Order, move: Move): Promise<Outcome>;
  abandon(order: Order): Promise<Outcome>;
  turnBack(order: Order, way: 'undo' | 'redo', entry: number): Promise<Outcome>;
  make(order: Order, outline: Outline): Promise<Outcome>;
  trySamples(order: Order): Promise<Outcome>;
  putInPlay(order: Order, slot: string): Promise<Outcome>;
  setRemoved(order: Order, slot: string, removed: boolean): Promise<Outcome>;
  bringIn(order: Order, text: string, choices: Choices): Promise<Outcome>;
  recover(order: Order): Promise<Outcome>;
  /** A backup that holds this many changes has left the app. */
  backedUp(order: Order, changes: number): Promise<Outcome>;
}

function asRefusal(error: unknown): { refusal: Refusal } {
  const refusal = refusalIn(error);
  if (refusal) return { refusal };
  throw error;
}

export function createApi(world: World): Api {
  const session = openSession(world);
  const { look, state, status, command } = session;
  const inPlay = async (): Promise<Sorcerer | null> => (await state()).seat?.sorcerer ?? null;
  const arrive = ({ id }: Order, sorcerers: Sorcerer[]): Promise<Outcome> =>
    command(id, (desk) => welcome(desk, sorcerers));
  return {
    status,
    async view(of, name, given) {
      const sorcerer = await inPlay();
      return withChapters(async () => chapter(of)?.views[name]?.(sorcerer, given as never, traditionsOf(sorcerer)));
    },
    peek: ({ id, slot }, start) =>
      look(async (desk) => ({
        // The page was reloaded after this had already begun.
        flow: desk.shelf.recent.includes(id) ? undefined : await peek(desk, seatFor(desk, slot), start),
      })).catch(asRefusal),
    roll: (dice) => rollDice(dice, world.entropy),
    entry: (n) => look((desk) => desk.seat && flowOf(desk, desk.seat, n)),
    journal: async (upTo) => ((await inPlay()) ? look((desk) => journalPage(desk, upTo)) : { entries: [] }),
    shelf: async () => ((await state()).shelf.places.length ? look(places) : []),
    givenGift: async (id) => (await import('./gifts.ts')).givenGift(await inPlay(), id),
    giftIn: async (text) =>
      (await import('./gifts.ts')).giftIn(await inPlay(), text).then((gift) => ({ gift }), asRefusal),
    backUp: async () => (await import('./transfer.ts')).backupText(session),
    snapshot: async () => look((await import('./recovery.ts')).snapshotOnOffer),
    examine: async (text, choices) =>
      (await import('./transfer.ts')).examine(session, text, choices).then((seen) => ({ seen }), asRefusal),
    write: async (what) => (await import('./transfer.ts')).write(session, what),

    play: ({ id, slot }, move) => command(id, (desk) => play(desk, seatFor(desk, slot), move)),
    abandon: ({ id, slot }) => command(id, (desk) => abandon(desk, seatFor(desk, slot))),
    turnBack: ({ id, slot }, way, entry) => command(id, (desk) => turnBack(desk, seatFor(desk, slot), way, entry)),
    async make(order, outline) {
      const { fromOutline } = await import('../rules/new-sorcerer.ts');
      return arrive(order, [fromOutline(freshId(), outline)]);
    },
    async trySamples(order) {
      const { SAMPLES } = await import('../rules/samples.ts');
      return arrive(
        order,
        SAMPLES.map((sample) => sample(freshId())),
      );
    },
    putInPlay: ({ id }, slot) => command(id, (desk) => putInPlay(desk, slot)),
    setRemoved: ({ id }, slot, removed) => command(id, (desk) => setRemoved(desk, slot, removed)),
    recover: async ({ id }) => command(id, (await import('./recovery.ts')).recover),
    backedUp: ({ id }, changes) =>
      command(id, async (desk) => {
        desk.shelf = { ...desk.shelf, backedUp: Math.min(changes, desk.shelf.changes) };
      }),
    async bringIn({ id }, text, choices) {
      // Read before the transaction begins, as it cannot wait. A failure is then the command's, like any other.
      const work = await (await import('./transfer.ts'))
        .shelving(text, choices)
        .catch((error) => () => Promise.reject(error));
      return command(id, work);
    },
  };
}
