import type { Inscription } from '../../traditions/runecraft/rules/inscription.ts';
import type { Sorcerer } from '../sorcerer.ts';
import { withPlay } from '../sorcerer.ts';

/** A sorcerer's identity travels with what they make, so that it knows them on any phone and under any name. */
export interface Maker {
  id: string;
  name: string;
}

export interface Enchantment {
  name: string;
  /** Tied to a rune, which others can read and a blow can break. */
  runed: boolean;
  broken: boolean;
}

/** A thing apart from whose satchel it is in. */
export interface Goods {
  name: string;
  form: 'scroll' | 'item';
  count: number;
  /** Null when nobody knows. */
  maker: Maker | null;
  /** The maker on record before "I made this", so that a slip can be put right. */
  formerMaker?: Maker;
  dr: number;
  /** Null until the GM has said. */
  hp: number | null;
  damage: number;
  inscription?: Inscription;
  enchantments: Enchantment[];
}

export interface Thing extends Goods {
  id: number;
}

/** One handing-over. Its id is its own, so taking it twice is noticed, and lending the same sword twice is not. */
export interface Giving {
  id: string;
  from: string;
  goods: Goods;
}

export interface Gifts {
  given: (Giving & { when: string })[];
  taken: string[];
}

export const signature = ({ id, sheet }: Sorcerer): Maker => ({ id, name: sheet.name });

export const madeBy = (sorcerer: Sorcerer | null, { maker }: Goods): boolean =>
  maker !== null && maker.id === sorcerer?.id;

export const ruined = ({ hp, damage }: Goods): boolean => hp !== null && damage >= hp;

export const newThing = (name: string, form: Goods['form'], maker: Maker | null): Goods => ({
  name,
  form,
  count: 1,
  maker,
  dr: 0,
  hp: null,
  damage: 0,
  enchantments: [],
});

/** A thing whose count falls to 0 is gone. */
export const withThing = (sorcerer: Sorcerer, thing: Thing): Sorcerer => ({
  ...sorcerer,
  satchel: sorcerer.satchel.map((other) => (other.id === thing.id ? thing : other)).filter(({ count }) => count > 0),
});

// Sorted keys, as a scroll that has been through a code may list them in another order.
const likeness = ({ name, form, maker, inscription }: Goods): string =>
  JSON.stringify([name, form, maker?.id, Object.entries(inscription ?? {}).sort()]);

/** Scrolls that are alike stack. Each item stays its own. */
export function stow(sorcerer: Sorcerer, goods: Goods): Sorcerer {
  const stack = goods.form === 'scroll' && sorcerer.satchel.find((thing) => likeness(thing) === likeness(goods));
  if (stack) return withThing(sorcerer, { ...stack, count: stack.count + goods.count });
  const id = sorcerer.play.lastThing + 1;
  return { ...withPlay(sorcerer, { lastThing: id }), satchel: [...sorcerer.satchel, { ...goods, id }] };
}

/** Names a thing among the pins and in the Cast list. */
export const thingKey = ({ id }: { id: number }): string => `thing/${id}`;
