import { loaded } from '../../engine/on-demand.ts';
import { sampleSorcerer } from '../../sorcerer/model/new-sorcerer.ts';
import type { Sheet } from '../../sorcerer/model/state.ts';
import { freshId } from '../dice.ts';
import { partKey } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
import { putInPlay, shelve } from './shelf.ts';

/**
 * The first goes into play. One that is on the shelf already, under its own name, is not put there again.
 * A sample can be had again, and so needs no backup.
 */
export async function takeSamples(transaction: Transaction, tradition?: string): Promise<void> {
  const { rulebook } = transaction;
  const samples = rulebook.traditions.flatMap(({ id, rules }) => {
    const { sample } = loaded(rules);
    return sample && (tradition ?? id) === id ? sampleSorcerer(rulebook, freshId(), id, sample) : [];
  });
  const kept = transaction.shelf.places.filter(({ standing }) => standing === 'kept');
  const sheets = await Promise.all(
    kept.map(({ slot }) => transaction.records.get<Partial<Sheet> | null>(partKey(slot, 'sheet'))),
  );
  const slots = samples.map((sorcerer) => {
    const { name, traditions } = sorcerer.sheet;
    const n = sheets.findIndex((sheet) => sheet?.name === name && sheet.traditions?.[0] === traditions[0]);
    return kept[n]?.slot ?? shelve(transaction, { sorcerer, lastPlayed: transaction.now, open: null }, [], 'kept');
  });
  await putInPlay(transaction, (await Promise.all(slots))[0] ?? null);
}
