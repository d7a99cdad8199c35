import { withLoading } from '../../engine/on-demand.ts';
import { readCode, writeCode } from '../../formats/code.ts';
import { load } from '../../formats/versions.ts';
import type { Described } from '../../sorcerer/satchel/describe.ts';
import { describeGoods } from '../../sorcerer/satchel/describe.ts';
import { givingSchema, isOwnGift, whyNotTake } from '../../sorcerer/satchel/hand-over.ts';
import type { Rulebook, Sorcerer } from '../../sorcerer/sorcerer.ts';
import type { Giving } from '../../sorcerer/state.ts';

export interface Gift extends Described {
  giving: Giving;
  code: string;
  /** The sorcerer in play gave it themselves. */
  own: boolean;
  whyNot?: string;
}

async function present(rulebook: Rulebook, sorcerer: Sorcerer | null, giving: Giving): Promise<Gift> {
  const described = await withLoading(() => describeGoods(sorcerer, giving.goods, rulebook));
  const whyNot = sorcerer ? whyNotTake(sorcerer, giving) : undefined;
  return { ...described, giving, code: await writeCode(giving), own: isOwnGift(sorcerer, giving), whyNot };
}

export async function givenGift(rulebook: Rulebook, sorcerer: Sorcerer | null, id: string): Promise<Gift | null> {
  const gift = sorcerer?.gifts.given.find((each) => each.id === id);
  return gift ? present(rulebook, sorcerer, { id, from: gift.from, goods: gift.goods }) : null;
}

export async function giftIn(rulebook: Rulebook, sorcerer: Sorcerer | null, text: string): Promise<Gift> {
  const { format, content: raw } = await readCode(text);
  const what = 'This code is not a scroll or an item, or';
  return present(
    rulebook,
    sorcerer,
    await withLoading(() => load(rulebook, 'giving', givingSchema(rulebook), { format, raw, what })),
  );
}
