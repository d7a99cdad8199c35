import { read } from '../../engine/schema.ts';
import { readCode, writeCode } from '../../formats/code.ts';
import { giving as givingSchema } from '../../formats/gurps.ts';
import type { Described } from '../../sorcerer/satchel/describe.ts';
import { describeGoods } from '../../sorcerer/satchel/describe.ts';
import { isOwnGift, whyNotTake } from '../../sorcerer/satchel/hand-over.ts';
import type { Giving } from '../../sorcerer/satchel/thing.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { traditionsOf, withChapters } from '../rulebook.ts';

export interface Gift extends Described {
  giving: Giving;
  code: string;
  /** The sorcerer in play gave it themselves. */
  own: boolean;
  whyNot?: string;
}

async function present(sorcerer: Sorcerer | null, giving: Giving): Promise<Gift> {
  const described = await withChapters(async () =>
    describeGoods(sorcerer, giving.goods, traditionsOf(sorcerer, [{ ...giving.goods, id: 0 }])),
  );
  const whyNot = sorcerer ? whyNotTake(sorcerer, giving) : undefined;
  return { ...described, giving, code: await writeCode(giving), own: isOwnGift(sorcerer, giving), whyNot };
}

export async function givenGift(sorcerer: Sorcerer | null, id: string): Promise<Gift | null> {
  const gift = sorcerer?.gifts.given.find((each) => each.id === id);
  return gift ? present(sorcerer, { id, from: gift.from, goods: gift.goods }) : null;
}

export async function giftIn(sorcerer: Sorcerer | null, text: string): Promise<Gift> {
  return present(sorcerer, read(givingSchema, await readCode(text), 'This code is not a scroll or an item'));
}
