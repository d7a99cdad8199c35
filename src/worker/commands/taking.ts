import * as v from 'valibot';
import type { Intent } from '../../engine/action.ts';
import { Refused } from '../../engine/refusal.ts';
import type { Giving, Parts } from '../../sorcerer/state.ts';
import { partKey, readName } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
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

/** The rules see one sorcerer only, so the rest of the shelf is asked here. */
export async function mustBeUntaken(transaction: Transaction, { of, action, given }: Intent): Promise<void> {
  const taken =
    of === 'satchel' &&
    action === 'take' &&
    v.is(v.object({ id: v.string() }), given) &&
    (await takenOnThisPhone(transaction, given));
  if (taken) throw new Refused(taken);
}
