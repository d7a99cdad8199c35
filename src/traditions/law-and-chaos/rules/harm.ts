import { askNote, highlight, type Procedure, roll, say } from '../../../engine/action.ts';
import { D100, type Dice, d } from '../../../engine/dice.ts';
import { WEEK } from '../../../engine/time.ts';
import { counted } from '../../../engine/words.ts';
import { nextSacredTime } from '../../../games/d100/calendar.ts';
import { changeStat } from '../../../games/d100/characteristics.ts';
import { ownRoll } from '../../../games/d100/rolls.ts';
import { passes } from '../../../games/d100/success.ts';
import { rolledDice } from '../../../sorcerer/casting/spell-dice.ts';
import { type NewEffect, startEffect } from '../../../sorcerer/effects/effects.ts';
import { dead } from '../../../sorcerer/effects/rules/dead.ts';
import { rolls } from '../../../sorcerer/effects/rules/rolls.ts';
import { stops } from '../../../sorcerer/effects/rules/stops.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { Rule } from '../../../sorcerer/model/state.ts';
import { skillsOf, withSkills } from '../state.ts';
import { type Casting, runesIn } from './draft.ts';
import type { Mishap, SkillGroup } from './fumble-table.ts';
import { fullName, runeOf } from './library.ts';
import { runeSkill, spellSkill, withoutSpells, withRuneSkill, withSpellSkill } from './skills.ts';

const BROO = ['man', 'chaos'];

export function* forWeeks(
  key: string,
  sorcerer: Sorcerer,
  name: string,
  dice: Dice,
  more: Pick<NewEffect, 'detail' | 'rules'>,
): Procedure<Sorcerer> {
  const weeks = yield* roll(`${key}:weeks`, 'Weeks', dice);
  const lasts = counted(weeks, 'week');
  yield highlight(`${name} for ${lasts}`);
  yield say(`${name} for ${lasts}.`, 'bad');
  return weeks ? startEffect(sorcerer, { name, lasts: weeks * WEEK, ...more })[0] : sorcerer;
}

function* forGood(sorcerer: Sorcerer, name: string, detail: string, ...rules: Rule[]): Procedure<Sorcerer> {
  yield highlight(name);
  yield say(`${name}${detail && `: ${detail}`}.`, 'bad');
  return startEffect(sorcerer, { name, detail, rules, lasts: 'for good' })[0];
}

const dies = (sorcerer: Sorcerer, how: string): Procedure<Sorcerer> => forGood(sorcerer, 'Dead', how, dead(null));

function* luckOrDeath(key: string, sorcerer: Sorcerer, how: string): Procedure<Sorcerer> {
  if (!(yield* passes(`${key}:survive`, 'Survive', ownRoll(sorcerer, 'POW', 5)))) return yield* dies(sorcerer, how);
  yield say('You survive.', 'good');
  return sorcerer;
}

function* changeRune(sorcerer: Sorcerer, rune: string, by: number): Procedure<Sorcerer> {
  const was = runeSkill(sorcerer, rune);
  const skill = Math.max(0, was + by);
  if (skill !== was) yield say(`${runeOf(sorcerer, rune).name} goes from ${was}% to ${skill}%.`, 'bad');
  return withRuneSkill(sorcerer, rune, skill);
}

function* loseSkill(
  sorcerer: Sorcerer,
  casting: Casting,
  group: SkillGroup,
  loss: number,
  spared = '',
): Procedure<Sorcerer> {
  const { spell, species } = casting;
  if (group === 'spell') {
    const was = spellSkill(sorcerer, spell.id, species);
    const skill = Math.max(0, was - loss);
    if (was) yield say(`${fullName(spell, species)} goes from ${was}% to ${skill}%.`, 'bad');
    return withSpellSkill(sorcerer, { spell: spell.id, species, skill });
  }
  const inGroup = (rune: string): boolean =>
    rune !== spared && rune !== 'law' && (runeOf(sorcerer, rune).kind === 'empowering') === (group === 'empowering');
  let now = sorcerer;
  for (const rune of group === 'law' ? ['law'] : runesIn(casting).filter(inGroup))
    now = yield* changeRune(now, rune, -loss);
  return now;
}

function* transform(sorcerer: Sorcerer, what: Extract<Mishap, { kind: 'becomes' }>['what']): Procedure<Sorcerer> {
  if (what === 'nothing') return yield* dies(sorcerer, 'unmade and forgotten');
  if (what === 'vampire')
    return yield* forGood(yield* changeStat(sorcerer, 'POW', -Infinity), 'Vampire', 'no entrancing, no mist');
  if (what === 'broo' && !BROO.every((rune) => skillsOf(sorcerer).ownRunes.includes(rune)))
    return yield* forGood(withSkills(sorcerer, { ownRunes: BROO }), 'Broo', '');
  return yield* forGood(withSkills(sorcerer, { ownRunes: ['chaos'] }), 'Gorp', 'INT and POW kept, probably insane');
}

/** The sorcerer as one lasting mishap would leave them. */
export function* suffer(key: string, sorcerer: Sorcerer, casting: Casting, mishap: Mishap): Procedure<Sorcerer> {
  switch (mishap.kind) {
    case 'afflicted':
      return yield* forWeeks(key, sorcerer, mishap.name, mishap.weeks, {
        rules: mishap.stops ? [stops(mishap.stops)] : [],
      });
    case 'dulled': {
      let now = sorcerer;
      for (const group of mishap.skills) now = yield* loseSkill(now, casting, group, 10);
      return now;
    }
    case 'forgets':
      if (mishap.skills !== 'all') return yield* loseSkill(sorcerer, casting, mishap.skills, Infinity, 'chaos');
      yield say('Every rune and spell goes to 0%.', 'bad');
      return withSkills(withoutSpells(sorcerer, skillsOf(sorcerer).spells), { runes: [] });
    case 'luck-or-death':
      return yield* luckOrDeath(key, sorcerer, 'killed by the backlash');
    case 'features': {
      const thed = mishap.table === 'thed' || (yield* roll(`${key}:which`, 'Which table', D100, '01–75 is Thed')) <= 75;
      const name = `${thed ? 'Curse of Thed' : 'Chaos feature'}${mishap.count > 1 ? ` × ${mishap.count}` : ''}`;
      return yield* forGood(sorcerer, name, yield* askNote(`${key}:${name}`, name, 'What the GM rolled on that table'));
    }
    case 'corruption':
      return yield* forGood(sorcerer, 'Pochargno’s Corruption', '');
    case 'more-chaos':
      return yield* changeRune(sorcerer, 'chaos', yield* roll(`${key}:chaos`, 'Chaos gained', mishap.dice));
    case 'void': {
      const detail = `${yield* roll(`${key}:width`, 'Metres across', d(3, 6))} m across`;
      yield say(`The void is ${detail}. Everyone near it rolls POW × 5.`, 'bad');
      const [opened] = startEffect(sorcerer, {
        name: 'Chaos void',
        detail,
        lasts: nextSacredTime(sorcerer.play.clock) - sorcerer.play.clock,
        rules: [rolls([rolledDice({ label: 'Horrors today', dice: d(1, 6), text: '# come through today.' })])],
      });
      return yield* luckOrDeath(key, opened, 'destroyed by the void');
    }
    case 'loses-pow':
      return yield* changeStat(sorcerer, 'POW', -(yield* roll(`${key}:pow`, 'POW lost', d(1, 6))));
    case 'becomes':
      return yield* transform(sorcerer, mishap.what);
    case 'explodes':
      yield say(`Everyone within 3 m takes ${yield* roll(`${key}:blast`, 'Blast', d(4, 6))} damage.`, 'bad');
      return yield* dies(sorcerer, 'blown apart');
    default:
      return sorcerer;
  }
}
