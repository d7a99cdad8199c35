import { gameOf } from './in-force.ts';
import type { Sorcerer } from './sorcerer.ts';
import { withPlay } from './sorcerer.ts';
import type { Fight } from './state.ts';
// A fight, and the rounds that it is counted in.

/** Nothing outside a fight. */
export function roundNow(sorcerer: Sorcerer): number | undefined {
  const { fight, clock } = sorcerer.play;
  return fight && Math.floor((clock - fight.began) / gameOf(sorcerer).round(sorcerer)) + 1;
}

type Casting = NonNullable<Fight['casting']>;

export const withCasting = (sorcerer: Sorcerer, casting?: Casting): Sorcerer =>
  sorcerer.play.fight ? withPlay(sorcerer, { fight: { ...sorcerer.play.fight, casting } }) : sorcerer;

/** Notes a cast that goes off `rounds` from this one. `of` has only the spells that worked. */
export const castingFor = (sorcerer: Sorcerer, rounds: number, casting: Omit<Casting, 'at'>): Sorcerer =>
  withCasting(
    sorcerer,
    rounds > 0 ? { ...casting, at: sorcerer.play.clock + rounds * gameOf(sorcerer).round(sorcerer) } : undefined,
  );

/** The cast that has yet to go off, or goes off in this round. */
export function castingNow({ play: { fight, clock } }: Sorcerer): Casting | undefined {
  return fight?.casting && fight.casting.at >= clock ? fight.casting : undefined;
}

/** "Fire Bolt goes off next round, on SR 5." */
export function castingText(sorcerer: Sorcerer): string | undefined {
  const casting = castingNow(sorcerer);
  if (!casting) return;
  const rounds = Math.ceil((casting.at - sorcerer.play.clock) / gameOf(sorcerer).round(sorcerer));
  const when = ['this round', 'next round'][rounds] ?? `in ${rounds} rounds`;
  const rank = casting.rank ? `, on SR ${casting.rank}` : '';
  return casting.of.length
    ? `${casting.name} goes off ${when}${rank}.`
    : `Your try at ${casting.name} ends ${when}${rank}.`;
}

/** Said before another cast is begun. */
export function stillCasting(sorcerer: Sorcerer | null): string[] {
  const casting = sorcerer && castingNow(sorcerer);
  return casting && casting.at > sorcerer.play.clock ? [`You are still casting. ${castingText(sorcerer)}`] : [];
}
