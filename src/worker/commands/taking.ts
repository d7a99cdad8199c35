import * as v from 'valibot';
import type { Intent } from '../../engine/action.ts';
import { Refused } from '../../engine/refusal.ts';
import { Count } from '../../engine/schema.ts';
import { Giving, Goods, type Parts } from '../../sorcerer/model/state.ts';
import { partKey, readName } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
import { mustBeAsSeen } from './stale.ts';

/** What is left of a giving that was used on this phone with nobody to keep it. */
const Remains = v.strictObject({ ...v.pick(Goods, ['dr', 'hp', 'damage', 'enchantments']).entries, count: Count });

const remainsKey = ({ id }: Pick<Giving, 'id'>): IDBValidKey => ['used', id];

export async function asItIsNow({ records }: Transaction, giving: Giving): Promise<Giving> {
  const remains = v.safeParse(Remains, await records.get(remainsKey(giving)));
  return remains.success ? { ...giving, goods: { ...giving.goods, ...remains.output } } : giving;
}

export function noteRemains(
  transaction: Transaction,
  giving: Giving,
  { count, dr, hp, damage, enchantments }: Goods,
): void {
  transaction.records.put(remainsKey(giving), { count, dr, hp, damage, enchantments });
  // The shelf is what tells other tabs of a change, and a phone with records must have one.
  transaction.shelf = { ...transaction.shelf };
}

/** One phone takes a giving once, whoever is in play, and even if the taker has since been removed. */
export async function takenOnThisPhone(
  { records, shelf }: Transaction,
  { id }: Pick<Giving, 'id'>,
): Promise<string | undefined> {
  const gifts = await Promise.all(
    shelf.places.map(({ slot }) => records.get<Partial<Parts['gifts']> | null>(partKey(slot, 'gifts'))),
  );
  const taker = shelf.places[gifts.findIndex((each) => Array.isArray(each?.taken) && each.taken.includes(id))];
  return taker && `${await readName(records, taker.slot)} has already taken this.`;
}

/** Refuses a giving that is gone, or that another tab has used since it was shown. */
export async function mustBeThere(transaction: Transaction, giving: Giving): Promise<void> {
  const taken = await takenOnThisPhone(transaction, giving);
  if (taken) throw new Refused(taken);
  mustBeAsSeen(
    { was: giving, ifChanged: 'It has been used since you opened this.' },
    await asItIsNow(transaction, giving),
  );
}

/** The rules see one sorcerer only, so the rest of the phone is asked here. */
export async function mustBeUntaken(transaction: Transaction, { of, action, given }: Intent): Promise<void> {
  const giving = of === 'satchel' && action === 'take' ? v.safeParse(Giving, given) : undefined;
  if (giving?.success) await mustBeThere(transaction, giving.output);
}
