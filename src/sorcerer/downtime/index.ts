import type { Procedure } from '../../engine/action.ts';
import { head, refuse, roll, say } from '../../engine/action.ts';
import { d } from '../../engine/dice.ts';
import { lengthOfTime } from '../../engine/time.ts';
import { bodyOf, ifD100 } from '../../games/d100/body.ts';
import { experienceOdds, gainsFromExperience, powGain, powGainChance } from '../../games/d100/experience.ts';
import { POW_CHECK } from '../../games/d100/rolls.ts';
import type { Sorcerer } from '../sorcerer.ts';
import { withPlay } from '../sorcerer.ts';
import type { Module, SkillInUse, Tradition } from '../tradition.ts';
import type { Project } from './project.ts';
import { clockFor, hoursText } from './project.ts';

const ticked = (sorcerer: Sorcerer, traditions: Tradition[]): SkillInUse[] =>
  traditions
    .flatMap((tradition) => tradition.skillsInUse?.(sorcerer) ?? [])
    .filter(({ ticks }) => ticks.some((tick) => sorcerer.play.ticks.includes(tick)));

/** Every tick and then the POW check, which comes last so that it cannot change the magic bonus midway. */
function* endAdventure(sorcerer: Sorcerer, _: null, traditions: Tradition[]): Procedure<Sorcerer> {
  yield head({ title: 'End the adventure', again: { label: 'Downtime', link: '#/downtime' } });
  let now = sorcerer;
  for (const [n, { name, skill, raised }] of ticked(sorcerer, traditions).entries()) {
    if (yield* gainsFromExperience(`skill${n}`, sorcerer, name, skill)) {
      const gain = yield* roll(`skill${n}:gain`, `${name} gains`, d(1, 6), undefined, true);
      yield say(`${name} goes from ${skill}% to ${skill + gain}%.`, 'good');
      now = raised(now, skill + gain);
    }
  }
  if (sorcerer.play.ticks.includes(POW_CHECK)) now = yield* powGain(now);
  return withPlay(now, { ticks: [] });
}

function* giveUp(sorcerer: Sorcerer, { id }: { id: number }): Procedure<Sorcerer> {
  const project = sorcerer.projects.find((each) => each.id === id) ?? (yield* refuse('That project is over.'));
  yield head({ title: `Give up: ${project.name}` });
  return { ...sorcerer, projects: sorcerer.projects.filter((each) => each !== project) };
}

export interface ProjectView extends Pick<Project, 'id' | 'of' | 'name' | 'needs' | 'banked'> {
  progress: string;
  sittings: { label: string; minutes: number }[];
}

function projectView({ id, of, name, needs, banked, pace }: Project): ProjectView {
  const left = needs - banked;
  const part = Object.entries({ 'An hour': 60, 'A day': pace.day, 'A week': pace.week }).filter(
    ([, minutes]) => minutes < left,
  );
  const sittings = [...part, [`To the end: ${lengthOfTime(clockFor(left, pace), 3)}`, left] as const].map(
    ([label, minutes]) => ({ label, minutes }),
  );
  return { id, of, name, needs, banked, sittings, progress: `${hoursText(banked)} of ${hoursText(needs)}` };
}

function overview(
  sorcerer: Sorcerer | null,
  _: null,
  traditions: Tradition[],
): { projects: ProjectView[]; ticks: string[] } {
  const d100 = ifD100(sorcerer);
  const skills = d100
    ? ticked(d100, traditions).map(({ name, skill }) => `${name} ${skill}%: ${experienceOdds(d100, skill)} to gain 1d6`)
    : [];
  const pow = d100?.play.ticks.includes(POW_CHECK)
    ? [`POW ${bodyOf(d100).stats.POW}: ${powGainChance(d100).total}% to gain 1d3`]
    : [];
  return { projects: sorcerer?.projects.map(projectView) ?? [], ticks: [...skills, ...pow] };
}

export const downtime = { actions: { endAdventure, giveUp }, views: { overview } } satisfies Module;
