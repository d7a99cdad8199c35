import { enchantingProject, type Improvement, spendingPoints } from '../../../games/gurps/advancement/improving.ts';
import { pursuing } from '../../../sorcerer/downtime/project.ts';
import { putItem } from '../../../sorcerer/model/named.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { ID, MANEUVERS, maneuversOf } from '../state.ts';
import { enchantPreview } from './enchant.ts';

const improvements = (sorcerer: Sorcerer): Improvement[] =>
  maneuversOf(sorcerer).map(({ id, name, level }) => ({
    id: `maneuver/${id}`,
    name,
    step: `${level} to ${level + 1}`,
    bought: (now) => putItem(now, MANEUVERS, { id, name, level: level + 1 })[0],
  }));

export const downtime = pursuing(ID, {
  enchant: enchantingProject(enchantPreview),
  spend: spendingPoints(improvements),
});
