import type { Procedure } from '../../engine/action.ts';
import { head, refuse, say } from '../../engine/action.ts';
import { sum, term } from '../../engine/sum.ts';
import { listed } from '../../engine/words.ts';
import { runeLoreOf } from '../../games/gurps/body.ts';
import { attempt, succeeded, verdict } from '../../games/gurps/success.ts';
import { findThing, hit } from '../../games/gurps/wear.ts';
import type { Sorcerer } from '../sorcerer.ts';
import type { Module, Tradition } from '../tradition.ts';
import type { Described } from './describe.ts';
import { describeGoods } from './describe.ts';
import { give, goodsName, take } from './hand-over.ts';
import type { Goods, Thing } from './thing.ts';
import { newThing, signature, stow, withThing } from './thing.ts';

export type Particulars = Pick<Goods, 'name' | 'count' | 'dr' | 'hp' | 'damage' | 'enchantments'>;

/** With no id, the item was found. A count of 0 throws a thing away. */
function* saveThing(sorcerer: Sorcerer, { id, ...given }: Partial<Particulars> & { id?: number }): Procedure<Sorcerer> {
  if (id === undefined) {
    yield head({ title: `Add ${given.name}` });
    return stow(sorcerer, { ...newThing('', 'item', null), ...given });
  }
  const thing = yield* findThing(sorcerer, id);
  yield head({ title: given.count === 0 ? `Throw away ${goodsName(thing)}` : `Edit ${thing.name}` });
  return withThing(sorcerer, { ...thing, ...given });
}

function* setMaker(sorcerer: Sorcerer, { id, mine }: { id: number; mine: boolean }): Procedure<Sorcerer> {
  const thing = yield* findThing(sorcerer, id);
  const maker = mine ? signature(sorcerer) : (thing.formerMaker ?? null);
  yield head({ title: `${mine ? 'You' : (maker?.name ?? 'A stranger')} made ${thing.name}` });
  return withThing(sorcerer, { ...thing, maker, formerMaker: (mine && thing.maker) || undefined });
}

/** Anyone with Rune Lore can read runes and tell real ones from false, on a thing of their own or one that the GM shows. */
function* readRunes(sorcerer: Sorcerer, { id }: { id?: number }): Procedure<Sorcerer> {
  const thing = id === undefined ? undefined : yield* findThing(sorcerer, id);
  const lore = runeLoreOf(sorcerer) ?? (yield* refuse('Reading runes needs Rune Lore, and your sheet has none.'));
  yield head({ title: `Read ${thing?.name ?? 'runes'}` });
  const { grade } = yield* attempt(
    { key: 'read', label: 'Rune Lore' },
    sum(term('Rune Lore', lore), ...sorcerer.play.modifiers),
  );
  yield verdict(grade);
  const runed = thing?.enchantments.filter((each) => each.runed && !each.broken).map(({ name }) => name) ?? [];
  const read = [...(thing?.inscription?.runes ?? []), ...runed];
  if (!succeeded(grade)) yield say('The marks tell you nothing.');
  else if (!thing)
    yield say('You can tell whether they are real and hold magic, and what they say. Ask the GM.', 'good');
  else yield say(read.length ? `You read ${listed(read)}.` : 'It bears no rune that works.', 'good');
  return sorcerer;
}

export interface SatchelView {
  things: (Described & { thing: Thing })[];
  given: (Described & { id: string; when: string })[];
  more: number;
}

function contents(sorcerer: Sorcerer | null, { limit }: { limit: number }, traditions: Tradition[]): SatchelView {
  const [things, given] = [sorcerer?.satchel ?? [], sorcerer?.gifts.given.toReversed() ?? []];
  return {
    things: things.slice(0, limit).map((thing) => ({ thing, ...describeGoods(sorcerer, thing, traditions) })),
    given: given
      .slice(0, Math.max(0, limit - things.length))
      .map(({ id, when, goods }) => ({ id, when, ...describeGoods(sorcerer, goods, traditions) })),
    more: Math.max(0, things.length + given.length - limit),
  };
}

function oneThing(
  sorcerer: Sorcerer | null,
  { id }: { id: number },
  traditions: Tradition[],
): SatchelView['things'][number] | null {
  const thing = sorcerer?.satchel.find((each) => each.id === id);
  return thing ? { thing, ...describeGoods(sorcerer, thing, traditions) } : null;
}

export const satchel = {
  actions: { saveThing, setMaker, readRunes, hit, give, take },
  views: { contents, oneThing },
} satisfies Module;
