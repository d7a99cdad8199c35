import type { Improvement } from '../../../games/gurps/improving.ts';
import { enchantingProject, spendingPoints } from '../../../games/gurps/improving.ts';
import { pursuing } from '../../../sorcerer/downtime/project.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { withPractice } from '../../../sorcerer/sorcerer.ts';
import type { Module } from '../../../sorcerer/tradition.ts';
import { maneuversOf } from '../state.ts';
import { enchantPreview } from './index.ts';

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
}) satisfies Module;
