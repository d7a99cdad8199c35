import { linkTo } from '../../../engine/link.ts';
import { counted, listed } from '../../../engine/words.ts';
import { ifGurps } from '../../../games/gurps/body.ts';
import { WORKSHOP_PACE } from '../../../games/gurps/enchanting.ts';
import type { Improvement } from '../../../games/gurps/improving.ts';
import { enchantingProject, nextLevel, spendingPoints } from '../../../games/gurps/improving.ts';
import { hardTechniqueCost } from '../../../games/gurps/skill.ts';
import type { Advice, Prospect } from '../../../sorcerer/downtime/advice.ts';
import { benefits, ranked } from '../../../sorcerer/downtime/advice.ts';
import { workText } from '../../../sorcerer/downtime/pace.ts';
import type { Pursuit } from '../../../sorcerer/downtime/plan.ts';
import { pursuing } from '../../../sorcerer/downtime/project.ts';
import { putItem } from '../../../sorcerer/named.ts';
import { madeBy } from '../../../sorcerer/satchel/thing.ts';
import type { Downtime, Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { ID, inscriptionOn, skillsOf, TECHNIQUES, withRuneSkill, withSkills } from '../state.ts';
import { finishInscribing, inscribePreview } from './inscribe.ts';
import { inscriptionParams, MASTERY, phraseKey } from './inscription.ts';
import { recipesOf } from './recipes.ts';
import type { Rune } from './runes.ts';
import { runesOf } from './runes.ts';
import { enchantPreview, POINTS_A_RANK, prerequisites, RANKS } from './runesmith.ts';

function runeStep(sorcerer: Sorcerer, rune: Rune): Improvement & { level: number } {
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
    note: next.level === MASTERY ? `Your own inscriptions with ${rune.name} cost 1 less.${repriced}` : undefined,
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

function improvements(sorcerer: Sorcerer): Improvement[] {
  const { crafts, runes } = skillsOf(sorcerer);
  const known = (rune: Rune): number => Number(runes.some((each) => each.rune === rune.id));
  return [
    ...runesOf(sorcerer)
      .sort((a, b) => known(b) - known(a))
      .map((rune) => runeStep(sorcerer, rune)),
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

const crafting: Pursuit = {
  plan(sorcerer, params) {
    const {
      refusals,
      waived,
      goods,
      inscription,
      craft,
      hours: needed,
      figure,
      ranges,
    } = inscribePreview(sorcerer, params);
    const hours = needed || 1;
    const facts: [string, string][] = [
      ['Time', workText(hours, WORKSHOP_PACE)],
      ['Price', 'No energy'],
      ['Odds', `${figure ?? 'No roll'} or less: ${ranges}`],
    ];
    const subject = `${phraseKey(inscription)}/${params.name ?? ''}`;
    const settled = {
      runes: inscriptionParams(inscription).runes ?? null,
      craft: goods.form === 'item' ? (craft ?? null) : null,
    };
    return {
      refusals,
      waived,
      subject,
      settled,
      title: `Inscribe ${goods.name}`,
      hours,
      pace: WORKSHOP_PACE,
      choices: {},
      facts,
    };
  },
  *finish(sorcerer, params) {
    return { sorcerer: yield* finishInscribing(sorcerer, inscribePreview(sorcerer, params)) };
  },
};

function advice(anyone: Sorcerer | null): Advice[] {
  const sorcerer = ifGurps(anyone);
  if (!sorcerer) return [];
  return ranked(
    runesOf(sorcerer).map((rune) => {
      const using = recipesOf(sorcerer).filter(({ inscription }) => inscription.runes.some(({ id }) => id === rune.id));
      const rows = (now: Sorcerer): Prospect[] =>
        using.map(({ name, inscription }) => {
          const { figure } = inscribePreview(now, inscriptionParams(inscription));
          return { key: name, name, group: figure ? 'known' : 'beyond', rank: Number(figure) };
        });
      const { id, step, cost, note, bought } = runeStep(sorcerer, rune);
      const { gains, reached, worth } = benefits(rows(sorcerer), rows(bought(sorcerer)), '');
      return {
        rune: rune.name,
        step,
        cost: cost === undefined ? 'your table’s price' : counted(cost, 'point'),
        gains: [...gains, ...(note ? [note.slice(0, -1)] : [])],
        reached,
        worth: worth + (note ? 2 * Math.max(1, using.length) : 0),
        link: linkTo('downtime/runecraft/spend', { on: id }),
      };
    }),
  );
}

const pursuits = pursuing(ID, {
  craft: crafting,
  enchant: enchantingProject(enchantPreview),
  spend: spendingPoints(improvements),
});

export const downtime = { ...pursuits, views: { ...pursuits.views, advice } } satisfies Downtime;
