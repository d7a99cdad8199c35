import { listed } from '../../engine/words.ts';
import { gameOf } from '../model/in-force.ts';
import { type Sorcerer, withPlay } from '../model/sorcerer.ts';
import type { Effect, SlowCast } from '../model/state.ts';
/** There is no round outside a fight. */
export function roundNow(sorcerer: Sorcerer): number | undefined {
  const { fight, clock } = sorcerer.play;
  return fight && Math.floor((clock - fight.began) / gameOf(sorcerer).round(sorcerer)) + 1;
}

export const slowCasts = ({ play: { fight, clock } }: Sorcerer): SlowCast[] =>
  fight?.casts.filter(({ at }) => at >= clock) ?? [];

export const withSlowCasts = (sorcerer: Sorcerer, casts: SlowCast[]): Sorcerer =>
  sorcerer.play.fight ? withPlay(sorcerer, { fight: { ...sorcerer.play.fight, casts } }) : sorcerer;

export const coming = ({ spells }: SlowCast): SlowCast['spells'] => spells.filter((spell) => spell.coming);

/** A cast goes by the spells that will go off or, with none, by those that were tried. */
export const nameOfCast = (cast: SlowCast): string =>
  listed((coming(cast).length ? coming(cast) : cast.spells).map(({ name }) => name));

export const castOf = (sorcerer: Sorcerer, { spell }: Pick<Effect, 'spell'>): SlowCast | undefined =>
  slowCasts(sorcerer).find((cast) => coming(cast).some(({ id }) => id === spell));

export const goneOff = (sorcerer: Sorcerer, gone?: SlowCast): Sorcerer =>
  withSlowCasts(
    sorcerer,
    slowCasts(sorcerer).filter((cast) => cast !== gone),
  );

/** "Fire Bolt goes off next round, on SR 5." */
export function slowCastText(sorcerer: Sorcerer, cast: SlowCast): string {
  const [{ at, rank }, name, { length }] = [cast, nameOfCast(cast), coming(cast)];
  const rounds = Math.ceil((at - sorcerer.play.clock) / gameOf(sorcerer).round(sorcerer));
  const when = `${['this round', 'next round'][rounds] ?? `in ${rounds} rounds`}${rank ? `, on SR ${rank}` : ''}`;
  return length ? `${name} ${length > 1 ? 'go' : 'goes'} off ${when}.` : `Your try at ${name} ends ${when}.`;
}

/** The player is warned before another cast is begun. */
export const stillCasting = (sorcerer: Sorcerer | null): string[] =>
  sorcerer
    ? slowCasts(sorcerer).flatMap((cast) =>
        cast.at > sorcerer.play.clock ? `You are still casting. ${slowCastText(sorcerer, cast)}` : [],
      )
    : [];
