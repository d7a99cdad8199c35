import type { Procedure } from '../../engine/action.ts';
import { head, refuse, say } from '../../engine/action.ts';
import { ifGurps } from '../../games/gurps/body.ts';
import { findThing } from '../../games/gurps/wear.ts';
import { gameOf } from '../game.ts';
import type { Sorcerer } from '../sorcerer.ts';
import type { Giving, Goods } from './thing.ts';
import { stow, withThing } from './thing.ts';

export const goodsName = ({ name, count }: Goods): string => (count > 1 ? `${name} × ${count}` : name);

/** `giving` is a fresh id, as the rules make none themselves. */
export function* give(
  sorcerer: Sorcerer,
  { id, count, giving }: { id: number; count: number; giving: string },
): Procedure<Sorcerer> {
  const thing = yield* findThing(sorcerer, id);
  if (!(count >= 1 && count <= thing.count)) return yield* refuse(`You have ${thing.count} of those to give.`);
  const { id: _, ...goods } = { ...thing, count };
  yield head({ title: `Give ${goodsName(goods)}`, beforeUndo: `Has anyone taken ${goodsName(goods)}?` });
  const { sheet, play, gifts } = sorcerer;
  const gift = { id: giving, from: sheet.name, goods, when: gameOf(sheet.body).fullDate(play.clock) };
  return {
    ...withThing(sorcerer, { ...thing, count: thing.count - count }),
    gifts: { ...gifts, given: [...gifts.given, gift] },
  };
}

export const isOwnGift = (sorcerer: Sorcerer | null, { id }: Giving): boolean =>
  sorcerer?.gifts.given.some((gift) => gift.id === id) ?? false;

/** Why this sorcerer cannot take the gift, if they cannot. */
export function whyNotTake(sorcerer: Sorcerer, giving: Giving): string | undefined {
  if (!ifGurps(sorcerer)) return `${sorcerer.sheet.name} is not a GURPS sorcerer. Put one in play to take this.`;
  if (sorcerer.gifts.taken.includes(giving.id)) return `${sorcerer.sheet.name} has already taken this.`;
}

/** Taking one's own gift is taking it back, so it leaves the list of things given. */
export function* take(sorcerer: Sorcerer, giving: Giving): Procedure<Sorcerer> {
  const why = whyNotTake(sorcerer, giving);
  if (why) return yield* refuse(why);
  const own = isOwnGift(sorcerer, giving);
  yield head({ title: `${own ? 'Take back' : 'Take'} ${goodsName(giving.goods)}` });
  if (!own) yield say(`From ${giving.from}.`);
  const { given, taken } = sorcerer.gifts;
  return {
    ...stow(sorcerer, giving.goods),
    gifts: { given: given.filter(({ id }) => id !== giving.id), taken: [...taken, giving.id] },
  };
}
