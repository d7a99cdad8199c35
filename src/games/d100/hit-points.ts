import { capital } from '../../engine/words.ts';
import { BOTTOMLESS, TOTAL } from '../../sorcerer/body/pools.ts';
import type { Pool } from '../../sorcerer/model/descriptions.ts';
import type { Sorcerer } from '../../sorcerer/model/sorcerer.ts';
import type { Named } from '../../sorcerer/model/state.ts';
import { bodyOf, onlyLegend, statNow } from './body.ts';

type Part = 'leg' | 'abdomen' | 'chest' | 'arm' | 'head';

export const LOCATIONS: readonly (Named & { part: Part })[] = [
  { id: 'head', name: 'head', part: 'head' },
  { id: 'chest', name: 'chest', part: 'chest' },
  { id: 'abdomen', name: 'abdomen', part: 'abdomen' },
  { id: 'right-arm', name: 'right arm', part: 'arm' },
  { id: 'left-arm', name: 'left arm', part: 'arm' },
  { id: 'right-leg', name: 'right leg', part: 'leg' },
  { id: 'left-leg', name: 'left leg', part: 'leg' },
];

/** RuneQuest's hundredths of the total, and what Legend adds to a fifth of CON + SIZ. */
const SIZES: Record<Part, { share: number; plus: number }> = {
  leg: { share: 33, plus: 0 },
  abdomen: { share: 33, plus: 1 },
  chest: { share: 40, plus: 2 },
  arm: { share: 25, plus: -1 },
  head: { share: 33, plus: 0 },
};

const AT_ZERO: Record<Part, string> = {
  leg: 'it is useless, and you fall',
  abdomen: 'both legs are useless',
  chest: 'you fall, and are bleeding',
  arm: 'it is useless',
  head: 'you are unconscious, and dying',
};

export const workedHitPoints = ({ CON, SIZ }: Record<'CON' | 'SIZ', number>): number => Math.ceil((CON + SIZ) / 2);

function totalPool(most: number, legend: boolean): Pool {
  const dead = (points: number): string | undefined => (points > 0 || legend ? undefined : 'you are dead†');
  return {
    id: TOTAL,
    name: 'Hit points',
    unit: 'HP',
    most,
    least: BOTTOMLESS,
    warning: dead,
    helpless: (points) => dead(points) && 'With no hit points left, you are dead†.',
  };
}

function runeQuestLocation(total: number, part: Part): Pick<Pool, 'most' | 'warning' | 'helpless'> {
  return {
    most: Math.ceil((Math.ceil(total / 3) * 3 * SIZES[part].share) / 100),
    warning: (points) => (points > 0 ? undefined : `${AT_ZERO[part]}†`),
    helpless: (points) => (points > 0 || part !== 'head' ? undefined : 'Your head wound leaves you unconscious†.'),
  };
}

function legendLocation(build: number, part: Part): Pick<Pool, 'most' | 'warning'> {
  const most = Math.max(1, Math.ceil(build / 5) + SIZES[part].plus);
  return {
    most,
    warning: (points) => (points > 0 ? undefined : `it is a ${points > -most ? 'serious' : 'major'} wound†`),
  };
}

/** The total and then each location. Legend has no total, unless the player has typed one. */
export function hitPoints(sorcerer: Sorcerer): Pool[] {
  const { hitPoints: kept, stats } = bodyOf(sorcerer);
  if (kept === null) return [];
  const [CON, SIZ] = [statNow(sorcerer, 'CON'), statNow(sorcerer, 'SIZ')];
  // A typed total rises and falls with an effect as a worked one would.
  const total = Math.max(0, workedHitPoints({ CON, SIZ }) + (kept === 'worked' ? 0 : kept - workedHitPoints(stats)));
  const legend = onlyLegend(sorcerer);
  const locations = LOCATIONS.map(
    ({ id, name, part }): Pool => ({
      id,
      name: capital(name),
      unit: 'HP',
      least: BOTTOMLESS,
      location: true,
      ...(legend ? legendLocation(CON + SIZ, part) : runeQuestLocation(total, part)),
    }),
  );
  return legend && kept === 'worked' ? locations : [totalPool(total, legend), ...locations];
}
