import type { LinkReader } from '../../../engine/link.ts';
import { readLink } from '../../../engine/link.ts';
import { span, total, unique } from '../../../engine/lists.ts';
import type { Params } from '../../../engine/params.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import type { Term } from '../../../engine/sum.ts';
import { payFirstIn } from '../../../games/d100/pools.ts';
import { CEREMONY_ROUNDS, MOST_CEREMONY_DICE } from '../../../games/runequest/ceremony.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import type { Spell } from '../state.ts';
import { skillsOf } from '../state.ts';
import { gives, leastPoints } from './dial.ts';
import { findRune, findSpell } from './library.ts';
import { runesOfSpecies, speciesName } from './runes.ts';

export const MOST_POINTS = 999;
const MOST_AT_ONCE = 8;
export const DIAL_PARAMS = ['effect', 'second', 'third'] as const;

export type Manipulation = 'law' | 'chaos';

/** One spell in a cast, with the points put on it. */
export interface Casting {
  spell: Spell;
  /** What its parameters begin with in the link: nothing for the first spell, then "2.", "3." and so on. */
  prefix: string;
  species: string;
  /** Runes beyond the spell's own: the target's, or those of their gear. */
  target: string[];
  unnatural: boolean;
  effects: number[];
  range: number;
  duration: number;
  /** The GM's price, in place of the points. */
  cost?: number;
}

export interface Draft {
  with: Manipulation;
  castings: [Casting, ...Casting[]];
  ceremony: { dice: number; rounds: number };
  modifiers: Term[];
  payFirst?: string;
  allowed: boolean;
  faults: Refusal[];
}

export const pointsIn = ({ effects, range, duration }: Casting): number => total(effects) + range + duration;

export const costOf = (casting: Casting): number => casting.cost ?? Math.max(1, pointsIn(casting));

export const runesIn = ({ spell, target }: Casting): string[] => unique([...spell.runes, ...target]);

export function usualTarget(sorcerer: Sorcerer, spell: Spell, species: string): string[] {
  if (spell.addsRunesOf === 'caster') return skillsOf(sorcerer).ownRunes;
  if (!spell.addsRunesOf) return [];
  return runesOfSpecies(species || 'human') ?? [];
}

export function readCasting(sorcerer: Sorcerer, spell: Spell, link: LinkReader, prefix = ''): Casting {
  const points = (name: string, otherwise: number): number => link.whole(prefix + name, otherwise, 0, MOST_POINTS);
  const species = spell.species === undefined ? '' : speciesName(link.text(`${prefix}species`) ?? spell.species);
  const picked = link
    .list(`${prefix}target`, (given) => findRune(sorcerer, given) !== undefined)
    ?.flatMap((given) => findRune(sorcerer, given)?.id ?? []);
  const usual = usualTarget(sorcerer, spell, species);
  return {
    spell,
    prefix,
    species,
    target: spell.addsRunesOf === 'caster' ? unique([...usual, ...(picked ?? [])]) : (picked ?? usual),
    unnatural: link.whole(`${prefix}unnatural`, 0, 0, 1) === 1,
    // A spell with no dials still reads `effect`, so that points put on nothing are refused and not ignored.
    effects: DIAL_PARAMS.slice(0, Math.max(1, spell.dials.length)).map((name, n) => {
      const dial = spell.dials[n];
      return points(name, dial ? leastPoints(dial) : 0);
    }),
    range: points('range', 0),
    duration: points('duration', 0),
    cost: link.whole(`${prefix}cost`, undefined, 0, MOST_POINTS),
  };
}

export const EXTRA_PREFIXES: string[] = span(2, MOST_AT_ONCE).map((n) => `${n}.`);

export function readDraft(sorcerer: Sorcerer, spell: Spell, params: Params): Draft {
  const link = readLink(params);
  const extras = EXTRA_PREFIXES.flatMap((prefix) => {
    const id = params[`${prefix}spell`];
    const extra = id && findSpell(sorcerer, id);
    const mend = { label: 'Leave it out', patch: { [`${prefix}spell`]: null } };
    if (id && !extra) link.faults.push({ why: `The book has no spell called “${id.slice(0, 40)}”.`, mend });
    return extra ? [readCasting(sorcerer, extra, link, prefix)] : [];
  });
  const surplus = Object.keys(params).filter(
    (name) => /^\d+\.spell$/.test(name) && params[name] && !EXTRA_PREFIXES.includes(name.slice(0, -5)),
  );
  if (surplus.length)
    link.faults.push({
      why: `At most ${MOST_AT_ONCE} spells can be cast at once.`,
      mend: { label: 'Leave the rest out', patch: Object.fromEntries(surplus.map((name) => [name, null])) },
    });
  const dice = link.whole('ceremony', 0, 0, MOST_CEREMONY_DICE);
  return {
    with: link.oneOf('with', ['law', 'chaos'], spell.chaosOnly ? 'chaos' : 'law'),
    castings: [readCasting(sorcerer, spell, link), ...extras],
    ceremony: { dice, rounds: dice && link.whole('rounds', CEREMONY_ROUNDS[dice] ?? 0, 0, 9999) },
    payFirst: payFirstIn(sorcerer, link),
    ...link.gm(),
    faults: link.faults,
  };
}

export const effectsOf = ({ spell, effects }: Casting): string[] =>
  spell.dials.map((dial, n) => gives(dial, effects[n] ?? 0));

export const needsChaos = (casting: Casting): boolean =>
  casting.spell.chaosOnly === true ||
  (casting.spell.runes.includes('disorder') && (casting.unnatural || casting.target.includes('chaos')));
