import { listed } from '../../../engine/words.ts';
import { type Improvement, nextLevel } from '../../../games/gurps/advancement/improving.ts';
import { hardTechniqueCost } from '../../../games/gurps/advancement/skill.ts';
import { putItem } from '../../../sorcerer/model/named.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { madeBy } from '../../../sorcerer/satchel/thing.ts';
import { inscriptionOn, skillsOf, TECHNIQUES, withRuneSkill, withSkills } from '../state.ts';
import { MASTERY, MASTERY_SAVES } from './inscription.ts';
import { type Rune, runesOf } from './runes.ts';
import { POINTS_A_RANK, prerequisites, RANKS } from './runesmith.ts';

export function runeImprovement(sorcerer: Sorcerer, rune: Rune): Improvement & { level: number } {
  const { runes, runeMaster } = skillsOf(sorcerer);
  const next = nextLevel(sorcerer, runes.find((known) => known.rune === rune.id)?.rating ?? null, rune.difficulty);
  const stock = sorcerer.satchel.filter(
    (thing) => madeBy(sorcerer, thing) && inscriptionOn(thing)?.runes.some(({ id }) => id === rune.id),
  );
  const repriced = stock.length ? ` That reprices ${listed(stock.slice(0, 5).map(({ name }) => name))}.` : '';
  return {
    ...next,
    id: `rune/${rune.id}`,
    name: rune.name,
    bar: runeMaster ? undefined : 'Only a Rune Master can learn runes.',
    note:
      next.level === MASTERY
        ? `Your own inscriptions with ${rune.name} cost ${MASTERY_SAVES} less.${repriced}`
        : undefined,
    bought: (now) => withRuneSkill(now, rune.id, next.rating),
  };
}

function smithSteps(sorcerer: Sorcerer): Improvement[] {
  const { runesmith, rank, symbolDrawing, techniques } = skillsOf(sorcerer);
  if (!runesmith) return [];
  const drawing = nextLevel(sorcerer, symbolDrawing, 'hard');
  const unmet = prerequisites(sorcerer).flatMap(({ name, met }) => (met ? [] : name));
  const promotion: Improvement = {
    id: 'rank',
    name: 'Runesmith rank',
    step: `${rank} to ${rank + 1}, ${RANKS[rank + 1]}`,
    cost: POINTS_A_RANK,
    bar: unmet.length ? `A Runesmith needs ${listed(unmet)}.` : undefined,
    bought: (now) => withSkills(now, { rank: rank + 1 }),
  };
  return [
    ...(rank + 1 < RANKS.length ? [promotion] : []),
    {
      id: 'symbol-drawing',
      name: 'Symbol Drawing',
      ...drawing,
      bought: (now) => withSkills(now, { symbolDrawing: drawing.rating }),
    },
    // One already at Symbol Drawing can go no higher.
    ...techniques.flatMap(({ id, name, below, bought }): Improvement[] =>
      bought < below
        ? [
            {
              id: `technique/${id}`,
              name,
              step: `+${bought} to +${bought + 1}`,
              cost: hardTechniqueCost(bought + 1) - hardTechniqueCost(bought),
              bought: (now) => putItem(now, TECHNIQUES, { id, name, below, bought: bought + 1 })[0],
            },
          ]
        : [],
    ),
  ];
}

export function improvements(sorcerer: Sorcerer): Improvement[] {
  const { crafts, runes } = skillsOf(sorcerer);
  const known = (rune: Rune): number => Number(runes.some((each) => each.rune === rune.id));
  return [
    ...runesOf(sorcerer)
      .sort((a, b) => known(b) - known(a))
      .map((rune) => runeImprovement(sorcerer, rune)),
    ...smithSteps(sorcerer),
    ...crafts.map((craft, n): Improvement => {
      const next = nextLevel(sorcerer, craft.rating, craft.difficulty);
      return {
        id: `craft/${craft.id}`,
        name: craft.name,
        ...next,
        bought: (now) => withSkills(now, { crafts: crafts.with(n, { ...craft, rating: next.rating }) }),
      };
    }),
  ];
}
