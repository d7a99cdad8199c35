import { slug } from '../../engine/words.ts';
import { NOTHING_LISTED, type Spell, withBody } from '../../games/gurps/body.ts';
import { atLevel } from '../../games/gurps/skill.ts';
import { spellKey } from '../../games/gurps/spell.ts';
import { remember } from '../../sorcerer/shortcuts.ts';
import { withOwnSkills } from '../../sorcerer/skills.ts';
import type { Sample } from '../../sorcerer/sorcerer.ts';

const spell = (name: string, level: number, listed: Partial<Spell>): Spell => ({
  id: `${slug(name)}_sample`,
  name,
  level,
  ...NOTHING_LISTED,
  class: 'Regular',
  time: '1 sec',
  duration: '1 min',
  ...listed,
});

/** The spell of the text's own example. */
const WATCHDOG = spell('Watchdog', 7, { class: 'Area', cost: '1', upkeep: '1', time: '10 sec', duration: '10 hours' });

const SPELLS = [
  WATCHDOG,
  spell('Light', 15, { cost: '1', upkeep: '1' }),
  spell('Create Fire', 13, { class: 'Area', cost: '2', upkeep: 'Half', element: 'fire' }),
  spell('Fireball', 13, {
    class: 'Missile',
    cost: '1-3',
    upkeep: '-',
    time: '1-3 sec',
    duration: 'Instant',
    element: 'fire',
  }),
  spell('Daze', 12, { cost: '3', upkeep: '2', time: '2 sec', resist: 'HT' }),
  spell('Haste', 12, { cost: '2/pt', upkeep: 'Half', time: '2 sec' }),
];

export const sample: Sample = {
  name: 'Fritz',
  figures: { ST: 10, DX: 11, IQ: 13, HT: 10 },
  trained: (newcomer) => withBody(withOwnSkills(newcomer, { Dodge: 5 }), { runeLore: atLevel(10) }),
  stocked: (fritz) =>
    remember(withBody(fritz, { magery: 1, spells: SPELLS }), spellKey(WATCHDOG), { medium: 'impermanent' }),
};
