import type { Offer } from '../../engine/action.ts';
import { counted, signed } from '../../engine/words.ts';
import { offerOf } from '../casting/follow-ups.ts';
import { gameOf } from '../model/in-force.ts';
import type { Sorcerer } from '../model/sorcerer.ts';
import type { Change, Effect, SpellOn } from '../model/state.ts';
import { ME } from '../people/people.ts';
import { keyOfSkill, SKILLS } from '../sheet/skills.ts';
import { BURNING, occasionOf, timeLeft, titleOfEffect } from './effects.ts';

export interface Running extends Pick<Effect, 'id' | 'kind' | 'name' | 'detail' | 'count'> {
  /** It is ended by putting it out. */
  burning: boolean;
  left: string;
  /** It may be on the sorcerer, and then the player can say what it changes. */
  mine: boolean;
  change?: Change;
  /** For a spell that the sorcerer keeps up. */
  takes?: SpellOn['takes'];
  ends: string;
  offers: Offer[];
}

/** "DEX −4", as the player would say what an effect changes. */
function modifierText(sorcerer: Sorcerer, { what, by }: Change): string {
  const name =
    SKILLS.of(sorcerer).find((skill) => keyOfSkill(skill) === what)?.name ?? (what === 'rolls' ? 'all rolls' : what);
  return `${name} ${signed(by)}`;
}

export const TAKES = { on: '−1 to cast', concentration: 'concentrating, −3 to cast', lasting: 'runs by itself' };

function detailOf(sorcerer: Sorcerer, { detail, changes = [], uses, ward, spellOn }: Effect): string {
  const { clock, fight } = sorcerer.play;
  return [
    uses === undefined ? detail : `${uses} to use`,
    spellOn && `made by ${spellOn.margin}, ${TAKES[spellOn.takes]}`,
    ...changes.map((change) => modifierText(sorcerer, change)),
    fight && ward?.rolled?.at === clock && `stops ${ward.rolled.points} this round`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** In a fight, what will soon end is counted in rounds. */
function roundsLeft(sorcerer: Sorcerer, { since, until }: Effect): string | undefined {
  const { fight, clock } = sorcerer.play;
  if (since > clock) return 'still being cast';
  if (!fight || until === null) return;
  const rounds = Math.ceil((until - clock) / gameOf(sorcerer).round(sorcerer));
  return rounds <= 10 ? `${counted(rounds, 'round')} left` : undefined;
}

export function running(sorcerer: Sorcerer): Running[] {
  return sorcerer.play.effects.map((effect) => {
    const { id, kind, count, until, rolls = [], uses, tag } = effect;
    const { round } = occasionOf(sorcerer, effect);
    return {
      id,
      kind,
      count,
      name: titleOfEffect(sorcerer, effect),
      detail: detailOf(sorcerer, effect),
      burning: tag === BURNING,
      mine: !effect.tag && !effect.lent && (effect.on ?? ME.id) === ME.id,
      change: effect.changes?.[0],
      takes: effect.spellOn?.takes,
      left: roundsLeft(sorcerer, effect) ?? timeLeft(sorcerer, effect),
      ends: until === null ? '' : `Ends ${gameOf(sorcerer).fullDate(until)}.`,
      offers:
        uses === 0 || effect.since > sorcerer.play.clock
          ? []
          : rolls.map((roll, n) => offerOf(sorcerer, `${n}`, roll, round)),
    };
  });
}
