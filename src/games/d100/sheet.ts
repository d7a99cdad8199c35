import type { Procedure } from '../../engine/action.ts';
import { head, refuse } from '../../engine/action.ts';
import { put } from '../../engine/lists.ts';
import { arithmetic } from '../../engine/sum.ts';
import { signed } from '../../engine/words.ts';
import { left, setLeft } from '../../sorcerer/pools.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { withPlay } from '../../sorcerer/sorcerer.ts';
import type { Module } from '../../sorcerer/tradition.ts';
import { dexStrikeRank } from '../runequest/strike-rank.ts';
import type { D100Body, Stat, Store } from './body.ts';
import { bodyOf, magicBonus, withBody } from './body.ts';
import { runequest } from './game.ts';
import { stores, withStat } from './pools.ts';

type Details = Pick<D100Body, 'enc' | 'age' | 'birthday' | 'speciesMaxPow' | 'magicBonus' | 'hitPoints' | 'legend'>;

function* setStat(sorcerer: Sorcerer, { stat, value }: { stat: Stat; value: number }): Procedure<Sorcerer> {
  yield head({ title: `Edit ${stat}` });
  return withStat(sorcerer, stat, value);
}

function* setDetails(sorcerer: Sorcerer, details: Partial<Details>): Procedure<Sorcerer> {
  yield head({ title: 'Edit the sheet' });
  return withBody(sorcerer, details);
}

export const nextStoreId = (held: Store[]): string =>
  `store-${Math.max(0, ...held.map(({ id }) => Number(id.slice(6)) || 0)) + 1}`;

function* saveStore(sorcerer: Sorcerer, given: Omit<Store, 'id'> & { id?: string }): Procedure<Sorcerer> {
  const name = given.name.trim();
  yield head({ title: `${given.id ? 'Edit' : 'Add'} ${name}` });
  if (runequest.pools(sorcerer).some((pool) => pool.name === name && pool.id !== given.id))
    return yield* refuse(`There is already a pool called ${name}. Give this one another name.`);
  const held = bodyOf(sorcerer).stores;
  const id = given.id ?? nextStoreId(held);
  const next = withBody(sorcerer, { stores: put(held, { ...given, id, name }, (store) => store.id === id) });
  const [was, is] = [sorcerer, next].map((owner) => stores(owner).find((pool) => pool.id === id));
  // A store made larger holds no more than it did.
  return was && is ? setLeft(next, is, Math.min(left(sorcerer, was), is.most)) : next;
}

function* dropStore(sorcerer: Sorcerer, { id }: { id: string }): Procedure<Sorcerer> {
  const held = bodyOf(sorcerer).stores;
  yield head({ title: `Remove ${held.find((store) => store.id === id)?.name ?? 'a store'}` });
  const next = withBody(sorcerer, { stores: held.filter((store) => store.id !== id) });
  return withPlay(next, { pools: next.play.pools.filter((state) => state.id !== id) });
}

function sheet(sorcerer: Sorcerer | null): { body: D100Body; worked: string } | null {
  if (sorcerer?.sheet.body.game !== 'd100') return null;
  const body = bodyOf(sorcerer);
  const bonus = magicBonus(body);
  const worked = `Magic bonus ${signed(bonus.total)} (${arithmetic(bonus)}) · DEX SR ${dexStrikeRank(body.stats.DEX)}`;
  return { body, worked };
}

/** Editing a RuneQuest or Legend sheet. */
export const d100Sheet = {
  actions: { setStat, setDetails, saveStore, dropStore },
  views: { sheet },
} satisfies Module;
