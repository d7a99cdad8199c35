import { describe, expect, test } from 'vitest';
import { bodyOf } from '../../../src/games/d100/body.ts';
import { skillsOf, withSkills } from '../../../src/traditions/law-and-chaos/state.ts';
import { perform, pools } from '../../play.ts';
import { at } from '../../sorcerer/pursuits.ts';
import { cast, look, magus, tim } from './tim.ts';

const { start, plan, all } = at('law-and-chaos');
const ranked = (rank, more) => withSkills(tim(more), { rank });

/** A year with no new spell, whose percentiles all go to Fire Bolt. */
const year = (sorcerer, link, ...dice) => start(sorcerer, link, ...dice, '', 'cast/fire-bolt', 10);

describe('previous experience', () => {
  test('fills the years before an age that was typed, and only then adds to it', () => {
    let sorcerer = ranked('apprentice', { age: 17 });
    const ages = [15, 16, 17].map((age) => {
      expect(plan(sorcerer, 'career').title).toBe(`A year as Apprentice, aged ${age}`);
      ({ sorcerer } = year(sorcerer, 'career'));
      return bodyOf(sorcerer).age;
    });
    expect(ages).toEqual([17, 17, 18]);
  });

  test('offers an Adept the Adept’s career, and anyone the same year again', () => {
    expect(plan(ranked('adept'), 'career').choices.career.picked).toBe('adept');
    const { sorcerer } = year(ranked('adept'), 'career?career=zzabur&rune1=death', 1);
    const { career, rune1 } = plan(sorcerer, 'career').choices;
    expect([career.picked, rune1.picked]).toEqual(['zzabur', 'death']);
  });

  test('remarks on POW past the species maximum, and leaves no magic point missing', () => {
    const sorcerer = tim({ stats: { POW: 21 } });
    expect(plan(sorcerer, 'career?career=zzabur').facts.join()).toContain('past your species maximum of 21');
    const done = year(sorcerer, 'career?career=zzabur', 1);
    expect([done.told, pools(done.sorcerer).mp]).toEqual([expect.stringContaining('POW 22 is past'), 22]);
    expect(year(tim(), 'career?career=zzabur', 1).told).not.toContain('maximum');
  });
});

describe('a spell that is learnt for one species', () => {
  const known = ({ sorcerer }) =>
    skillsOf(sorcerer)
      .spells.slice(3)
      .map(({ spell, species }) => `${spell}/${species}`);
  const accepted = (...values) =>
    perform(tim(), 'law-and-chaos-downtime', 'advance', { allowed: true }, 'none', 20, ...values);

  test('is refused by hand without one', () =>
    expect(
      perform(tim(), 'law-and-chaos', 'setSpell', { spell: 'attract-beast', species: ' ', skill: 40 }).refusal.why,
    ).toContain('one species'));

  test('is asked for it on acceptance, and is never learnt twice', () => {
    expect(accepted('attract-beast', ' ').question.label).toContain('which species?');
    const done = accepted('attract-beast', 'Wolf', 'attract-beast', 'wolf', 'attract-beast', 'bear', 'dominate', '');
    expect(known(done)).toEqual(['attract-beast/wolf', 'attract-beast/bear', 'dominate/human']);
    expect(done.told.match(/You learn/g)).toHaveLength(3);
    // 5, and a magic bonus of 13 once the point of POW is given.
    expect(look(done.sorcerer, 'attract-beast?species=wolf').arithmetic).toContain('skill 18');
  });

  test('is asked for it in a career, after a lesson and on a critical', () => {
    expect(known(start(ranked('apprentice'), 'career', 'attract-beast', 'wolf', 'cast/fire-bolt', 10))).toEqual([
      'attract-beast/wolf',
    ]);
    expect(known(all(tim(), 'learn?spell=attract-beast', [], 20, 'wolf'))).toEqual(['attract-beast/wolf']);
    expect(known(cast(magus(), 'attract-beast', 1, 'wolf'))).toEqual(['attract-beast/wolf']);
  });

  test('can be given one later, if it came with none', () => {
    const sorcerer = magus({ spells: { 'attract-beast': 40 } });
    expect(look(sorcerer, 'attract-beast?species=wolf').warnings.join()).toContain('no species yet');
    const named = perform(sorcerer, 'law-and-chaos', 'nameSpecies', { spell: 'attract-beast', species: 'Wolf' });
    expect(look(named.sorcerer, 'attract-beast?species=wolf').arithmetic).toContain('skill 40');
  });
});

test('a new apprentice picks the master’s three spells in the first year alone', () => {
  const year = (sorcerer, ...answers) =>
    perform(sorcerer, 'law-and-chaos-downtime', 'start', { pursuit: 'career', params: {} }, ...answers);
  const accepted = perform(tim(), 'law-and-chaos-downtime', 'beginCareer', null).sorcerer;
  expect(year(accepted).question.label).toBe('New spell 1 of 4');
  const older = year(accepted, '', '', '', '', 'cast/fire-bolt', 10).sorcerer;
  expect(year(older).question.label).toBe('Your new spell');
});
