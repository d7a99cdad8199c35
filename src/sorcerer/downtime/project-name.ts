import { loaded } from '../../engine/on-demand.ts';
import { traditionIn } from '../model/new-sorcerer.ts';
import type { Sorcerer } from '../model/sorcerer.ts';
import type { Project } from '../model/state.ts';

export function projectName(sorcerer: Sorcerer, project: Project): string {
  const { downtime } = traditionIn(sorcerer.rulebook, project.tradition);
  return downtime ? loaded(downtime).nameOf(sorcerer, project) : project.name;
}
