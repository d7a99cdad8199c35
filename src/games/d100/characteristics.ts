import { type Procedure, say } from '../../engine/action.ts';
import { brim, left, setLeft } from '../../sorcerer/body/pools.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import { bodyOf, type Stat, withBody } from './body.ts';
import { magicPoints } from './pools.ts';
/** A correction to the sheet, after which as many points are spent as before. */
export const withStat = (sorcerer: Sorcerer, stat: Stat, value: number): Sorcerer =>
  withBody(sorcerer, { stats: { ...bodyOf(sorcerer).stats, [stat]: value } });

/** A change in play. Lowering POW clamps magic points, and raising it grants none. */
export function* changeStat(sorcerer: Sorcerer, stat: Stat, by: number): Procedure<Sorcerer> {
  const was = bodyOf(sorcerer).stats[stat];
  const changed = withStat(sorcerer, stat, Math.max(0, was + by));
  const pool = magicPoints(changed);
  const next =
    stat === 'POW'
      ? setLeft(changed, pool, Math.min(left(sorcerer, magicPoints(sorcerer)), brim(changed, pool)))
      : changed;
  yield say(`Your ${stat} goes from ${was} to ${bodyOf(next).stats[stat]}.`, by < 0 ? 'bad' : 'good');
  return next;
}
