import { signed } from '../../../engine/words.ts';
import type { Sorcerer } from '../../model/sorcerer.ts';
import { Change } from '../../model/state.ts';
import { keyOfSkill, SKILLS } from '../../sheet/skills.ts';
import { effectRule } from '../rule.ts';

/** "DEX −4", as the player would say it. */
function changeText({ what, by }: Change, sorcerer: Sorcerer): string {
  const skill = SKILLS.of(sorcerer).find((each) => keyOfSkill(each) === what);
  return `${skill?.name ?? (what === 'rolls' ? 'all rolls' : what)} ${signed(by)}`;
}

export const change = effectRule<Change>({
  kind: 'change',
  schema: Change,
  stacks: true,
  describe: changeText,
  changes: ({ what, by }, figure) => (figure === what ? by : 0),
  withholds: ({ what, by }, pool) => (pool.cappedBy === what ? Math.max(0, -by) : 0),
  mentions: ({ what }) => what,
});
