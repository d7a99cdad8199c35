import type { Procedure } from '../../engine/action.ts';
import { choose, head, refuse } from '../../engine/action.ts';
import type { Term } from '../../engine/sum.ts';
import { signed } from '../../engine/words.ts';
import { poolsOf } from '../game.ts';
import { drain, fill, left, missing, setLeft, spendable } from '../pools.ts';
import type { Sorcerer } from '../sorcerer.ts';
import { withPlay, withSheet } from '../sorcerer.ts';
import type { Switch } from '../switch.ts';
import { ruling } from '../switch.ts';
import type { Tradition } from '../tradition.ts';

export function* adjust(
  sorcerer: Sorcerer,
  { pool: id, by }: { pool: string; by: number | 'full' },
): Procedure<Sorcerer> {
  const pool = poolsOf(sorcerer).find((candidate) => candidate.id === id);
  if (!pool) return yield* refuse('That pool is no longer on the sheet.');
  yield head({ title: (by === 'full' && pool.reset) || `Adjust ${pool.name}` });
  if (pool.reserve && left(sorcerer, pool) === 0) return yield* refuse(`${pool.name} is dead, and holds nothing.`);
  if (pool.reserve && typeof by === 'number' && -by > spendable(sorcerer, pool)) {
    const options = [
      { id: 'keep', label: 'Keep its last point' },
      { id: 'spend', label: 'Spend it all' },
    ];
    if ((yield* choose('last', `${pool.name} withers at 0`, options)) === 'keep')
      return drain(sorcerer, pool, spendable(sorcerer, pool));
  }
  if (by === 'full' && pool.reset) return setLeft(sorcerer, pool, pool.most);
  if (by === 'full') return fill(sorcerer, pool, missing(sorcerer, pool));
  if (!Number.isInteger(by)) return yield* refuse('A pool changes by a whole number of points.');
  return by < 0 ? drain(sorcerer, pool, -by) : fill(sorcerer, pool, by);
}

/** A kept modifier replaces one with the same label, and a value of 0 drops it. */
export function* keepModifier(sorcerer: Sorcerer, { label, value }: Term): Procedure<Sorcerer> {
  yield head({ title: value ? `Keep ${label} ${signed(value)}` : `Drop the ${label} modifier` });
  const others = sorcerer.play.modifiers.filter((modifier) => modifier.label !== label);
  return withPlay(sorcerer, { modifiers: value ? [...others, { label, value }] : others });
}

export function* pin(sorcerer: Sorcerer, given: { key: string; name: string; pinned: boolean }): Procedure<Sorcerer> {
  yield head({ title: `${given.pinned ? 'Pin' : 'Unpin'} ${given.name}` });
  const others = sorcerer.habits.pinned.filter((key) => key !== given.key);
  return { ...sorcerer, habits: { ...sorcerer.habits, pinned: given.pinned ? [...others, given.key] : others } };
}

export function* rename(sorcerer: Sorcerer, { name }: { name: string }): Procedure<Sorcerer> {
  yield head({ title: 'Rename' });
  return name.trim() ? withSheet(sorcerer, { name: name.trim() }) : yield* refuse('A sorcerer needs a name.');
}

export function* setSwitch(sorcerer: Sorcerer, { of, to }: { of: Switch; to: string }): Procedure<Sorcerer> {
  yield head({ title: `${of.name}: ${of.options.find(({ id }) => id === to)?.label}` });
  return withSheet(sorcerer, { switches: { ...sorcerer.sheet.switches, [of.id]: to } });
}

export function switches(sorcerer: Sorcerer | null, _: null, traditions: Tradition[]): { of: Switch; now: string }[] {
  return traditions.flatMap((tradition) => tradition.switches.map((of) => ({ of, now: ruling(sorcerer, of) })));
}
