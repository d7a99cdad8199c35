import { bodyOf } from '../../../../games/d100/body.ts';
import type { Subject } from '../../../../games/d100/training.ts';
import { runeAdvice, SPELLS_TRAIN_TO, training } from '../../../../games/d100/training.ts';
import type { Advice, Prospect } from '../../../../sorcerer/downtime/advice.ts';
import { ranked } from '../../../../sorcerer/downtime/advice.ts';
import { pursuing } from '../../../../sorcerer/downtime/project.ts';
import { practises } from '../../../../sorcerer/in-force.ts';
import type { Downtime, Sorcerer } from '../../../../sorcerer/sorcerer.ts';
import type { Learnt, Skills } from '../../state.ts';
import { ID, skillsOf, withSkills } from '../../state.ts';
import { castables } from '../castables.ts';
import { capOf } from '../chance.ts';
import { libraryOf } from '../library.ts';
import { nameOf } from '../sheet.ts';
import { inMind, otherSkill, runeSkill, skillKey, withRuneSkill, withSpellSkill } from '../skills.ts';
import { careerYear } from './careers.ts';
import { learning, setInMind } from './learning.ts';
import type { Checklist } from './ranks.ts';
import { advance, checklist, loseDuel, READING, saveOther, WORLD_LORE } from './ranks.ts';

const runeSubjects = (sorcerer: Sorcerer): Subject[] =>
  [...libraryOf(sorcerer).runes.values()]
    .map(
      ({ id, name }): Subject => ({
        id,
        name,
        skill: runeSkill(sorcerer, id),
        difficulty: 'medium',
        set: (now, skill) => withRuneSkill(now, id, skill),
      }),
    )
    .sort((a, b) => Number(b.skill > 0) - Number(a.skill > 0));

function subjects(sorcerer: Sorcerer): Subject[] {
  const { spells, ceremony } = skillsOf(sorcerer);
  return [
    ...runeSubjects(sorcerer),
    ...spells.map(
      (learnt): Subject => ({
        id: skillKey(learnt.spell, learnt.species),
        name: nameOf(sorcerer, learnt),
        skill: learnt.skill,
        difficulty: 'medium',
        cap: SPELLS_TRAIN_TO,
        set: (now, skill) => withSpellSkill(now, { ...learnt, skill: Math.max(1, skill) }),
      }),
    ),
    {
      id: 'ritual/ceremony',
      name: 'Ceremony',
      skill: ceremony,
      difficulty: 'medium',
      set: (now, skill) => withSkills(now, { ceremony: skill }),
    },
  ];
}

function advice(sorcerer: Sorcerer | null): Advice[] {
  if (!sorcerer) return [];
  return ranked(
    runeSubjects(sorcerer).map((subject) => {
      const { id } = subject;
      const manipulates = id === 'law' || id === 'chaos';
      const rows = (now: Sorcerer): Prospect[] =>
        castables(now, (spell) => manipulates || spell.runes.includes(id) || spell.addsRunesOf !== undefined);
      const { after, ...step } = runeAdvice(sorcerer, subject, 'downtime/law-and-chaos/train', rows);
      if (!manipulates) return step;
      const more = capOf(after, id) - capOf(sorcerer, id);
      return {
        ...step,
        gains: [`up to ${capOf(after, id)} points in a spell`, ...step.gains],
        worth: step.worth + (subject.skill ? 5 * more : 0),
      };
    }),
  );
}

export interface RankView extends Pick<Skills, 'rank' | 'others'> {
  checklist: Checklist;
  suggested: string[];
  room: number;
  spells: { learnt: Learnt; name: string; held: boolean }[];
}

function rank(sorcerer: Sorcerer | null): RankView | null {
  if (!sorcerer || !practises(sorcerer, ID)) return null;
  const { rank, others, spells } = skillsOf(sorcerer);
  const held = new Set(inMind(sorcerer));
  return {
    rank,
    others,
    checklist: checklist(sorcerer),
    suggested: [READING, WORLD_LORE].filter((name) => !otherSkill(sorcerer, name)),
    room: bodyOf(sorcerer).stats.INT,
    spells: spells.map((learnt) => ({ learnt, name: nameOf(sorcerer, learnt), held: held.has(learnt) })),
  };
}

const pursuits = pursuing(ID, {
  learn: learning,
  train: training(subjects),
  career: careerYear,
});

export const downtime = {
  ...pursuits,
  actions: { ...pursuits.actions, setInMind, advance, loseDuel, saveOther },
  views: { ...pursuits.views, advice, rank },
} satisfies Downtime;
