import { describe, expect, test } from 'vitest';
import { bodyOf, withBody } from '../../../src/games/d100/body.ts';
import { running } from '../../../src/sorcerer/effects/running.ts';
import { withOwnSkills } from '../../../src/sorcerer/sheet/skills.ts';
import { downtime as runeBased } from '../../../src/traditions/law-and-chaos/rules/downtime/index.ts';
import { runeSkill, spellSkill } from '../../../src/traditions/law-and-chaos/rules/skills.ts';
import { skillsOf, withSkills } from '../../../src/traditions/law-and-chaos/state.ts';
import { skillIn } from '../../../src/traditions/sentences/rules/rune-skills.ts';
import { play, pools } from '../../play.ts';
import { ysolde } from '../../rulebook.ts';
import { at, endAdventure, pass } from '../../sorcerer/pursuits.ts';
import { cast, look, magus, tim } from './tim.ts';

describe('the clock', () => {
  test('a year in one step is the same as 294 days, birthday and all', () => {
    const tired = cast(withBody(tim(), { age: 30, birthday: 100 }), 'guiding-light?duration=10', 50).sorcerer;
    let byDays = tired;
    for (let day = 0; day < 294; day++) byDays = pass(byDays, 'A day', 1).sorcerer;
    expect([pass(tired, 'A year', 1).sorcerer, bodyOf(byDays).age]).toEqual([byDays, 31]);
  });
  test('stops at the first roll that falls due', () => {
    const burning = cast(magus(), 'immolation?effect=13&duration=2', 90).sorcerer;
    expect(pass(burning, 'A year', 1).question.dice).toEqual({ count: 2, sides: 6 });
    expect(pass(burning, 'A year', 1, 7).sorcerer.play.clock - burning.play.clock).toBe(12);
  });
  test('a sorcerer on fire burns each round until it is put out', () => {
    const alight = cast(tim({ hitPoints: 13 }), 'fire-bolt', 100, 46, 1, 12, 5, 90, 20).sorcerer;
    expect(pools(pass(alight, 'An hour', 1, 4).sorcerer).hp).toBe(9);
    expect(running(pass(alight, 'An hour', 1, 'out').sorcerer)).toEqual([]);
  });
  test('ends six weeks of silence on the day', () => {
    const mute = cast(tim(), 'fire-bolt', 100, 94, 6, 'apply').sorcerer;
    expect([41, 42].map((days) => cast(pass(mute, 'A day', days).sorcerer, 'fire-bolt').upshot)).toEqual([
      'You cannot cast: Mute, 1 day left.',
      'asks',
    ]);
  });
  test('refuses more than 100 years', () => expect(pass(tim(), 'A year', 101).upshot).toContain('at most 100 years'));
  test('raises Self by 5 on a birthday', () =>
    expect(skillIn(pass(ysolde('y'), 'A year', 2).sorcerer, 'self')).toBe(130));
});

describe('Rune-Based Sorcery', () => {
  const { start, work, plan, all } = at('law-and-chaos');
  test.each([
    ['teacher', 1],
    ['text', 2],
    ['research', 8],
  ])('learning by %s takes %i weeks and INT × 3', (way, weeks) => {
    const link = `learn?spell=create-fire&way=${way}`;
    const [learnt, missed] = [51, 52].map((roll) => all(tim(), link, [], roll));
    expect([
      learnt.weeks,
      spellSkill(learnt.sorcerer, 'create-fire', ''),
      spellSkill(missed.sorcerer, 'create-fire', ''),
      missed.sorcerer.projects,
    ]).toEqual([weeks, 19, 0, []]);
  });
  test('hours bank across sittings, and the roll waits for the last', () => {
    const half = work(work(start(tim(), 'learn?spell=create-fire').sorcerer, 7).sorcerer, 42);
    expect([half.kind, half.sorcerer.projects[0].banked, work(half.sorcerer, 1).question.label]).toEqual([
      'done',
      49 * 60,
      'Learning',
    ]);
  });
  test('research needs every rune at the difficulty, and can end in an accident', () => {
    expect(plan(tim(), 'learn?spell=fire-ball&way=research').refusals[0].why).toContain(
      'Mastery and Fire must reach 100%',
    );
    expect(pools(all(tim(), 'learn?spell=create-fire&way=research', [], 100, 34).sorcerer).mp).toBe(14);
  });
  test('training takes the skill in hours for 1d6 − 2, and a new rune adds the magic bonus', () => {
    expect(['mastery', 'death'].map((skill) => plan(tim(), `train?skill=${skill}`).hours)).toEqual([40, 50]);
    expect([
      runeSkill(all(tim(), 'train?skill=mastery', [], 6).sorcerer, 'mastery'),
      runeSkill(all(tim(), 'train?skill=death', [], 3).sorcerer, 'death'),
    ]).toEqual([44, 15]);
    expect([26, 27].map((roll) => all(tim(), 'train?skill=mastery&way=research', [], roll).kind)).toEqual([
      'done',
      'asks',
    ]);
  });
  test('the catatonic cannot train', () =>
    expect(start(cast(tim(), 'fire-bolt', 100, 96, 9, 'apply').sorcerer, 'train?skill=law').refusal.why).toContain(
      'Catatonic',
    ));
  test('spells train only to 75', () => {
    const trained = all(tim({ spells: { 'fire-bolt': 73 } }), 'train?skill=cast/fire-bolt', [], 6).sorcerer;
    expect([spellSkill(trained, 'fire-bolt', ''), start(trained, 'train?skill=cast/fire-bolt').upshot]).toEqual([
      75,
      expect.stringContaining('Spells train only to 75%'),
    ]);
  });
  test('only INT spells are in mind, until one is swapped in', () => {
    const dull = tim({ stats: { INT: 2 } });
    const [circle, , bolt] = skillsOf(dull).spells;
    const swap = (sorcerer, learnt, held) => play(() => runeBased.actions.setInMind(sorcerer, { learnt, held }));
    expect([look(dull, 'fire-bolt').noChance, swap(dull, bolt, true).upshot]).toEqual([
      'impossible',
      expect.stringContaining('INT 2 holds 2 spells'),
    ]);
    expect(look(swap(swap(dull, circle, false).sorcerer, bolt, true).sorcerer, 'fire-bolt').chance).toBe(38);
  });
  test('experience needs d100 + bonus over the skill, and clears the ticks', () => {
    const used = cast(tim(), 'fire-bolt', 30).sorcerer;
    const [same, better] = [endAdventure(used, 56), endAdventure(used, 57, 4)].map(({ sorcerer }) => sorcerer);
    expect([spellSkill(same, 'fire-bolt', ''), spellSkill(better, 'fire-bolt', ''), same.play.ticks]).toEqual([
      70,
      74,
      [],
    ]);
  });

  const advance = (sorcerer, ...values) =>
    play(() => runeBased.actions.advance(sorcerer, { allowed: false }), ...values);
  const lettered = withOwnSkills(tim(), { 'Read/Write Own Language': 25, 'World Lore': 25 });
  test('acceptance needs its skills and POW × 3, costs 1 POW, and brings three spells', () => {
    expect([advance(tim()).upshot, skillsOf(advance(lettered, 'none', 49).sorcerer).rank]).toEqual([
      'Not yet. Read/Write Own Language: you need 25, and have 0. World Lore: you need 25, and have 0.',
      'student',
    ]);
    const { sorcerer } = advance(lettered, 'none', 48, 'ignite-torch', 'create-fire', 'fire-ball');
    expect([skillsOf(sorcerer).rank, bodyOf(sorcerer).stats.POW, skillsOf(sorcerer).spells.length]).toEqual([
      'apprentice',
      15,
      6,
    ]);
  });
  test('an Adept has 75 in Law, two kinds of rune and two spells', () => {
    const able = (guiding) =>
      withSkills(tim({ runes: { law: 75, infinity: 75 }, spells: { 'fire-bolt': 75, 'guiding-light': guiding } }), {
        rank: 'apprentice',
      });
    expect([advance(able(74)).upshot, skillsOf(advance(able(75)).sorcerer).rank]).toEqual([
      'Not yet. Spells at 75%: you need 2, and have 1.',
      'adept',
    ]);
  });
  test('a Magus waits a year and a day, and can be stripped', () => {
    const proclaimed = advance(withSkills(tim(), { rank: 'adept' })).sorcerer;
    expect([294, 295].map((days) => advance(pass(proclaimed, 'A day', days).sorcerer).upshot)).toEqual([
      'Not yet. A year and a day of challenges: 1 day left.',
      'done',
    ]);
    const { sorcerer } = play(() => runeBased.actions.loseDuel(proclaimed, null), 'service');
    expect([skillsOf(sorcerer).rank, running(sorcerer).map(({ name }) => name)]).toEqual(['adept', ['In service']]);
  });
  test.each([
    ['apprentice', ['create-fire'], { law: 64, mastery: 43, fire: 78 }, 16, 0],
    ['adept', [1, 'create-fire'], { law: 62, mastery: 44, fire: 79 }, 17, 0],
    ['zzabur', [1, 'create-fire'], { law: 65, mastery: 44, fire: 79, air: 18 }, 17, 18],
  ])('a year as %s', (career, spells, runes, pow, ceremony) => {
    const link = `career?career=${career}&rune1=mastery&rune2=fire&rune3=air`;
    const { sorcerer } = start(
      withSkills(tim(), { rank: 'adept' }),
      link,
      ...spells,
      'cast/fire-bolt',
      6,
      'cast/create-fire',
      4,
    );
    expect(Object.fromEntries(Object.keys(runes).map((rune) => [rune, runeSkill(sorcerer, rune)]))).toEqual(runes);
    expect([bodyOf(sorcerer).stats.POW, bodyOf(sorcerer).age, skillsOf(sorcerer).ceremony]).toEqual([
      pow,
      16,
      ceremony,
    ]);
    expect(['fire-bolt', 'create-fire'].map((spell) => spellSkill(sorcerer, spell, ''))).toEqual([76, 23]);
  });
  test('a first step in a rune adds only that much to a known spell that lacked it', () => {
    // The first training gives the magic bonus of 14 and about 2 more. Both spells start from the 5% that always works.
    const { step, gains } = runeBased.views
      .advice(tim({ runes: { mastery: 0 } }))
      .find(({ rune }) => rune === 'Mastery');
    expect([step, gains]).toEqual(['0% to about 16%', ['Circle of Fire +4%', 'Fire Bolt +9%']]);
  });
  test('advice follows the casting rules', () => {
    const of = (name) => runeBased.views.advice(tim()).find(({ rune }) => rune === name);
    expect(of('Mastery')).toMatchObject({ step: '40% to 45%', gains: ['Circle of Fire +5%', 'Fire Bolt +5%'] });
    expect([of('Fire').worth, of('Infinity').reached, of('Death').reached]).toEqual([
      0,
      ['Create Magical Fire at 5%'],
      ['Extinguish at 6%'],
    ]);
  });
});
