import * as v from 'valibot';
import { withLoading } from '../../engine/on-demand.ts';
import { Refused } from '../../engine/refusal.ts';
import { readCode, writeCode } from '../../formats/code.ts';
import { load } from '../../formats/versions.ts';
import { newBearer } from '../../sorcerer/new-sorcerer.ts';
import type { Card } from '../../sorcerer/printing.ts';
import { cardsOf } from '../../sorcerer/printing.ts';
import { replay } from '../../sorcerer/replay.ts';
import type { Described } from '../../sorcerer/satchel/describe.ts';
import { describeGoods } from '../../sorcerer/satchel/describe.ts';
import { givingSchema, isOwnGift, whyNotTake } from '../../sorcerer/satchel/hand-over.ts';
import type { Trial, Tried } from '../../sorcerer/satchel/trying.ts';
import { lessUsed, tryOut } from '../../sorcerer/satchel/trying.ts';
import type { Rulebook, Sorcerer } from '../../sorcerer/sorcerer.ts';
import type { Giving, Goods, Shown } from '../../sorcerer/state.ts';
import type { Flow } from '../commands/flow.ts';
import { welcome } from '../commands/shelf.ts';
import { mustBeUntaken, takenOnThisPhone } from '../commands/taking.ts';
import { freshId } from '../dice.ts';
import type { Session } from '../storage/session.ts';
import type { Transaction } from '../storage/transaction.ts';
export interface Gift extends Described {
  /** Left out for a printed card, which cannot be kept. */
  giving?: Giving;
  from: string;
  to?: string;
  form: Goods['form'];
  count: number;
  code: string;
  /** The sorcerer in play gave it themselves. */
  own: boolean;
  /** Someone on this phone has taken it. */
  taken?: string;
  whyNot?: string;
}

async function shownIn(rulebook: Rulebook, text: string): Promise<Giving | Shown> {
  const { format, content: raw } = await readCode(text);
  const what = 'This code is not a scroll or an item, or';
  const isCard = v.is(v.object({ card: v.looseObject({}) }), raw);
  const giving = isCard ? { ...raw.card, id: 'card' } : raw;
  const { id, ...shown } = await withLoading(() =>
    load(rulebook, 'giving', givingSchema(rulebook), { format, raw: giving, what }),
  );
  return isCard ? shown : { id, ...shown };
}

async function present(
  rulebook: Rulebook,
  sorcerer: Sorcerer | null,
  shown: Giving | Shown,
  taken?: string,
): Promise<Gift> {
  const { from, goods } = shown;
  const giving = 'id' in shown ? shown : undefined;
  // A card may have changed hands, so it gives a stranger's figures.
  const described = await withLoading(() => describeGoods(giving ? sorcerer : null, goods, rulebook));
  return {
    ...described,
    ...{ giving, from, taken, form: goods.form, count: goods.count },
    code: await writeCode(giving ?? { card: shown }),
    own: giving !== undefined && isOwnGift(sorcerer, giving),
    whyNot: taken ?? (sorcerer && giving ? whyNotTake(sorcerer, giving) : undefined),
  };
}

export async function givenGift(rulebook: Rulebook, sorcerer: Sorcerer | null, id: string): Promise<Gift | null> {
  const gift = sorcerer?.gifts.given.find((each) => each.id === id);
  return gift
    ? { ...(await present(rulebook, sorcerer, { id, from: gift.from, goods: gift.goods })), to: gift.to }
    : null;
}

export async function giftIn({ rulebook, read, state }: Session, text: string): Promise<Gift> {
  const [shown, { save, shelf }] = await Promise.all([shownIn(rulebook, text), state()]);
  const taken =
    'id' in shown && shelf.places.length
      ? await read((transaction) => takenOnThisPhone(transaction, shown))
      : undefined;
  return present(rulebook, save?.sorcerer ?? null, shown, taken);
}

/** Makes a character to carry it, and puts them in play. */
export async function keep(transaction: Transaction, giving: Giving, { lore, used }: Trial): Promise<void> {
  const taking = { of: 'satchel', action: 'take', given: { ...giving, goods: lessUsed(giving.goods, used) } };
  await mustBeUntaken(transaction, taking);
  const taken = replay(newBearer(transaction.rulebook, freshId(), lore), taking, []);
  if (taken.kind !== 'done') throw new Refused(taken.kind === 'refused' ? taken.refusal : 'That cannot be kept.');
  await welcome(transaction, [taken.state]);
}

export interface TrialView extends Pick<Tried, 'needs'> {
  flow?: Flow;
  /** This use burnt one. */
  burnt: boolean;
}

export async function tryGift(rulebook: Rulebook, code: string, trial: Trial): Promise<TrialView> {
  const { goods } = await shownIn(rulebook, code);
  const { needs, step } = await withLoading(() => tryOut(rulebook, { ...goods, count: 1 }, trial));
  if (!step || step.kind === 'refused') return { needs, burnt: false };
  const flow = { account: step.account, changes: [], struck: [] };
  if (step.kind === 'asks')
    return { needs, burnt: false, flow: { ...flow, state: 'asking', question: step.question, offers: [] } };
  return { needs, burnt: !step.state.satchel.length, flow: { ...flow, state: 'latest', offers: step.offers } };
}

export type PrintedCard = Omit<Card, 'shown'> & { code: string };

export async function cards(rulebook: Rulebook, sorcerer: Sorcerer | null): Promise<PrintedCard[]> {
  const all = await withLoading(() => cardsOf(sorcerer, rulebook));
  return Promise.all(all.map(async ({ shown, ...card }) => ({ ...card, code: await writeCode({ card: shown }) })));
}
