import { pursuing } from '../../downtime/project.ts';
import { enchantingProject, type Improvement, spendingPoints } from '../../games/gurps/improving.ts';
import { type Sorcerer, withPractice } from '../../sorcerer.ts';
import type { Chapter } from '../../tradition.ts';
import { enchantPreview } from './index.ts';
import { maneuversOf } from './maneuvers.ts';

const improvements = (sorcerer: Sorcerer): Improvement[] =>
  maneuversOf(sorcerer).map(({ name, level }, n) => ({
    id: `maneuver/${name}`,
    name,
    step: `${level} to ${level + 1}`,
    bought: (now) => withPractice(now, 'rune-focus', { runes: maneuversOf(now).with(n, { name, level: level + 1 }) }),
  }));

export const downtime = pursuing('rune-focus-downtime', {
  enchant: enchantingProject(enchantPreview),
  spend: spendingPoints(improvements),
}) satisfies Chapter;
