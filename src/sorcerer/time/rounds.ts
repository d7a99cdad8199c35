import { gameOf } from '../model/in-force.ts';
import { type Sorcerer, withPlay } from '../model/sorcerer.ts';
import type { Effect, SlowCast } from '../model/state.ts';
// A fight, and the rounds that it is counted in.

/** Nothing outside a fight. */
export function roundNow(sorcerer: Sorcerer): number | undefined {
  const { fight, clock } = sorcerer.play;
  return fight && Math.floor((clock - fight.began) / gameOf(sorcerer).round(sorcerer)) + 1;
}

/** The casts that have yet to go off, or go off in this round. */
export const slowCasts = ({ play: { fight, clock } }: Sorcerer): SlowCast[] =>
  fight?.casts.filter(({ at }) => at >= clock) ?? [];

export const withSlowCasts = (sorcerer: Sorcerer, casts: SlowCast[]): Sorcerer =>
  sorcerer.play.fight ? withPlay(sorcerer, { fight: { ...sorcerer.play.fight, casts } }) : sorcerer;

/** The cast that an effect is waiting for. */
export const castOf = (sorcerer: Sorcerer, { of = '', since }: Effect): SlowCast | undefined =>
  slowCasts(sorcerer).find((cast) => cast.at === since && cast.of.includes(of));

/** "Fire Bolt goes off next round, on SR 5." */
export function slowCastText(sorcerer: Sorcerer, { name, at, rank, of }: SlowCast): string {
  const rounds = Math.ceil((at - sorcerer.play.clock) / gameOf(sorcerer).round(sorcerer));
  const when = `${['this round', 'next round'][rounds] ?? `in ${rounds} rounds`}${rank ? `, on SR ${rank}` : ''}`;
  return of.length ? `${name} ${of.length > 1 ? 'go' : 'goes'} off ${when}.` : `Your try at ${name} ends ${when}.`;
}

/** Said before another cast is begun. */
export const stillCasting = (sorcerer: Sorcerer | null): string[] =>
  sorcerer
    ? slowCasts(sorcerer).flatMap((cast) =>
        cast.at > sorcerer.play.clock ? `You are still casting. ${slowCastText(sorcerer, cast)}` : [],
      )
    : [];
