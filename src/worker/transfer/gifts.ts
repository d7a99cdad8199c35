import * as v from 'valibot';
import { type Answer, taking } from '../../engine/action.ts';
import { Refused } from '../../engine/refusal.ts';
import { readCode, writeCode } from '../../formats/code.ts';
import { load } from '../../formats/versions.ts';
import { hasSatchel } from '../../sorcerer/model/in-force.ts';
import { newBearer } from '../../sorcerer/model/new-sorcerer.ts';
import { replay } from '../../sorcerer/model/replay.ts';
import type { Rulebook, Rules, Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import type { Giving, Goods, Shown } from '../../sorcerer/model/state.ts';
import { type Described, describeGoods } from '../../sorcerer/satchel/describe.ts';
import { givingSchema, isOwnGift, whyNotTake } from '../../sorcerer/satchel/hand-over.ts';
import { ruined, rulesFor } from '../../sorcerer/satchel/thing.ts';
import { type Trial, type Tried, tryOut } from '../../sorcerer/satchel/trying.ts';
import { type Card, cardsOf } from '../../sorcerer/sheet/printing.ts';
import type { Flow } from '../commands/flow.ts';
import { welcome } from '../commands/shelf.ts';
import { asItIsNow, mustBeThere, noteRemains, takenOnThisPhone } from '../commands/taking.ts';
import { freshId } from '../dice.ts';
import type { Session } from '../storage/session.ts';
import type { Transaction } from '../storage/transaction.ts';
export interface Gift extends Described {
  /** Left out for a printed card, which cannot be kept. */
  giving?: Giving;
  from: string;
  to?: string;
  form: Goods['form'];

  code: string;
  /** For a card, how the sorcerer in play would use it. */
  use?: ReturnType<NonNullable<Rules['use']>>;
  /** The sorcerer in play gave it themselves. */
  own: boolean;
  /** Someone on this phone has taken it, or nothing is left of it. */
  gone?: string;
  whyNot?: string;
}

async function shownIn(rulebook: Rulebook, text: string): Promise<Giving | Shown> {
  const { format, content: raw } = await readCode(text);
  const what = 'This code is not a scroll or an item, or';
  const isCard = v.is(v.object({ card: v.looseObject({}) }), raw);
  const giving = isCard ? { ...raw.card, id: 'card' } : raw;
  const { id, ...shown } = load(rulebook, 'giving', givingSchema(rulebook), { format, raw: giving, what });
  return isCard ? shown : { id, ...shown };
}

async function present(
  rulebook: Rulebook,
  sorcerer: Sorcerer | null,
  shown: Giving | Shown,
  gone?: string,
): Promise<Gift> {
  const { from, to, goods } = shown;
  const giving = 'id' in shown ? shown : undefined;
  const described = describeGoods(sorcerer, goods, rulebook);
  const use =
    !giving && sorcerer && hasSatchel(sorcerer) ? rulesFor(rulebook, goods)?.use?.(sorcerer, goods) : undefined;
  return {
    ...described,
    giving,
    from,
    to,
    gone,
    use,
    form: goods.form,
    code: await writeCode(giving ?? { card: shown }),
    own: giving !== undefined && isOwnGift(sorcerer, giving),
    whyNot: gone ?? (sorcerer && giving ? whyNotTake(sorcerer, giving) : undefined),
  };
}

export async function givenGift(rulebook: Rulebook, sorcerer: Sorcerer | null, id: string): Promise<Gift | null> {
  const gift = sorcerer?.gifts.given.find((each) => each.id === id);
  return gift ? present(rulebook, sorcerer, { id, from: gift.from, to: gift.to, goods: gift.goods }) : null;
}

export async function giftIn({ rulebook, read, state }: Session, text: string): Promise<Gift> {
  const [shown, { save }] = await Promise.all([shownIn(rulebook, text), state()]);
  const sorcerer = save?.sorcerer ?? null;
  if (!('id' in shown)) return present(rulebook, sorcerer, shown);
  const [now, taken] = await read((transaction) =>
    Promise.all([asItIsNow(transaction, shown), takenOnThisPhone(transaction, shown)]),
  );
  if (!now.goods.count) return present(rulebook, sorcerer, shown, 'It is used up.');
  // Its owner can still take back what is left of it.
  const destroyed = ruined(now.goods) && !isOwnGift(sorcerer, now);
  return present(rulebook, sorcerer, now, taken ?? (destroyed ? 'It is destroyed.' : undefined));
}

/** Makes a character to carry it, and puts them in play. */
export async function keep(transaction: Transaction, giving: Giving, { lore }: Trial): Promise<void> {
  await mustBeThere(transaction, giving);
  const taken = replay(
    newBearer(transaction.rulebook, freshId(), lore, giving.to),
    { of: 'satchel', action: 'take', given: giving },
    [],
  );
  if (taken.kind !== 'done') throw new Refused(taken.kind === 'refused' ? taken.refusal : 'That cannot be kept.');
  await welcome(transaction, taken.state);
}

/** Remembers what a finished try has left of it. */
export async function use(transaction: Transaction, giving: Giving, trial: Trial): Promise<void> {
  await mustBeThere(transaction, giving);
  const { step } = tryOut(transaction.rulebook, giving.goods, trial);
  if (step?.kind === 'done') noteRemains(transaction, giving, step.state.satchel[0] ?? { ...giving.goods, count: 0 });
}

export interface TrialView extends Pick<Tried, 'needs'> {
  flow?: Flow;
  /** The answers that take up its offers. */
  takings?: Answer[];
}

export async function tryGift(rulebook: Rulebook, code: string, trial: Trial): Promise<TrialView> {
  const { goods } = await shownIn(rulebook, code);
  const { needs, step } = tryOut(rulebook, goods, trial);
  if (!step || step.kind === 'refused') return { needs };
  const flow = { account: step.account, changes: [], struck: [] };
  if (step.kind === 'asks') return { needs, flow: { ...flow, state: 'asking', question: step.question, offers: [] } };
  return {
    needs,
    takings: step.offers.map(({ id }) => taking(id)),
    flow: { ...flow, state: 'latest', offers: step.offers },
  };
}

export interface PrintedCards {
  cards: (Omit<Card, 'shown'> & { code: string })[];
  all: number;
}

export async function cards(rulebook: Rulebook, sorcerer: Sorcerer | null, from: number): Promise<PrintedCards> {
  const batch = cardsOf(sorcerer, rulebook, from);
  const coded = batch.cards.map(async ({ shown, ...card }) => ({ ...card, code: await writeCode({ card: shown }) }));
  return { ...batch, cards: await Promise.all(coded) };
}
