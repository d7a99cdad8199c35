import * as v from 'valibot';
import type { Procedure } from '../../engine/action.ts';
import { head, refuse } from '../../engine/action.ts';
import { read } from '../../engine/schema.ts';
import { arithmetic } from '../../engine/sum.ts';
import { sameName, signed } from '../../engine/words.ts';
import type { Figure } from '../../sorcerer/descriptions.ts';
import { followedBy, poolsOf, withNothingSetAside } from '../../sorcerer/in-force.ts';
import { editList, editOf } from '../../sorcerer/named.ts';
import type { Sorcerer } from '../../sorcerer/sorcerer.ts';
import { action } from '../../sorcerer/sorcerer.ts';
import { dexStrikeRank } from '../runequest/strike-rank.ts';
import { bodyOf, D100Body, magicBonus, playsByLegend, STATS, STORES, Store, withBody } from './body.ts';
import { withStat } from './pools.ts';

const Details = v.partial(
  v.pick(D100Body, ['enc', 'age', 'birthday', 'speciesMaxPow', 'magicBonus', 'hitPoints', 'legend']),
);

export const setStat = action(
  v.strictObject({ stat: v.picklist(STATS), value: v.union([v.number(), v.nan()]) }),
  function* (sorcerer, { stat, value }): Procedure<Sorcerer> {
    yield head({ title: `Edit ${stat}` });
    // Checked under its own name, so that a refusal says which figure is wrong.
    read(D100Body.entries.stats, { ...bodyOf(sorcerer).stats, [stat]: value }, 'That cannot be saved');
    return withStat(sorcerer, stat, value);
  },
);

/** For an age that is given, and not reached by a birthday. */
export const withAge = (sorcerer: Sorcerer, age: number | null): Sorcerer =>
  followedBy(withBody(sorcerer, { age }), (now, rules) => rules.corrected?.(withNothingSetAside(sorcerer), now));

export const setDetails = action(Details, function* (sorcerer, { age, ...details }): Procedure<Sorcerer> {
  yield head({ title: 'Edit the sheet' });
  return withBody(age === undefined ? sorcerer : withAge(sorcerer, age), details);
});

export const saveStore = action(editOf(Store), function* (sorcerer, edit): Procedure<Sorcerer> {
  const twin = poolsOf(sorcerer).find((pool) => !pool.stored && sameName(pool.name, edit.next?.name ?? ''));
  if (twin) return yield* refuse(`There is already a pool called ${twin.name}. Give this one another name.`);
  return yield* editList(sorcerer, STORES, edit);
});

export function sheet(sorcerer: Sorcerer | null): { body: D100Body; worked: string; byLegend: boolean } | null {
  if (sorcerer?.sheet.body.game !== 'd100') return null;
  const body = bodyOf(sorcerer);
  const bonus = magicBonus(body);
  const worked = `Magic bonus ${signed(bonus.total)} (${arithmetic(bonus)}) · DEX SR ${dexStrikeRank(body.stats.DEX)}`;
  return { body, worked, byLegend: playsByLegend(sorcerer) };
}

export function figures(sorcerer: Sorcerer): Figure[] {
  const body = bodyOf(sorcerer);
  return [
    ...Object.entries(body.stats),
    ['ENC', body.enc],
    ['Age', body.age ?? 'not tracked'],
    ['Species maximum POW', body.speciesMaxPow],
    ['Magic bonus', magicBonus(body).total],
    ['Full hit points', body.hitPoints ?? 'on paper'],
    ...body.stores.map(({ name, most }): Figure => [`Size of ${name}`, most]),
  ];
}
