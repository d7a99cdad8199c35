import { D100, odds } from '../../../engine/dice.ts';
import { LEVELS, type Level } from '../../../games/d100/success.ts';
import { ceremonyBonus, ceremonyDice } from '../../../games/runequest/ceremony.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { skillsOf } from '../state.ts';
import { type Chance, chanceOf, goesToTable, judge, tableFor } from './chance.ts';
import type { Draft } from './draft.ts';
import { FIRST_LASTING_HARM, SHIFT } from './fumble-table.ts';

/** The Ceremony skill. Where the GM allows one with no skill, its dice count in full. */
export const ceremonyLimit = (sorcerer: Sorcerer, { allowed, ceremony }: Draft): number =>
  skillsOf(sorcerer).ceremony || (allowed ? 6 * ceremony.dice : 0);

const overCeremony = (sorcerer: Sorcerer, draft: Draft, worth: (bonus: number) => number): number =>
  odds(ceremonyDice(draft.ceremony.dice), (rolled) => worth(ceremonyBonus(rolled, ceremonyLimit(sorcerer, draft))));

export const bestCeremony = (sorcerer: Sorcerer, draft: Draft): number =>
  ceremonyBonus(draft.ceremony.dice * 6, ceremonyLimit(sorcerer, draft));

export function levelOdds(sorcerer: Sorcerer, draft: Draft, chance: Chance): Record<Level, number> {
  const oddsOf = (level: Level): number =>
    overCeremony(sorcerer, draft, (bonus) => odds(D100, (roll) => judge(chance, roll, bonus, draft.allowed) === level));
  return Object.fromEntries(LEVELS.map((level) => [level, oddsOf(level)])) as Record<Level, number>;
}

/** The odds that at least one spell of the cast ends on a row that lasts. */
export function harmOdds(sorcerer: Sorcerer, draft: Draft): number {
  const spells = draft.castings.map((casting) => ({
    chance: chanceOf(sorcerer, draft, casting),
    onTable: odds(D100, (roll) => roll + SHIFT[tableFor(draft.with, casting)] >= FIRST_LASTING_HARM),
  }));
  return overCeremony(sorcerer, draft, (bonus) => {
    const toTable = (chance: Chance): number =>
      odds(D100, (roll) => goesToTable(judge(chance, roll, bonus, draft.allowed), draft.with));
    return 1 - spells.reduce((spared, { chance, onTable }) => spared * (1 - toTable(chance) * onTable), 1);
  });
}
