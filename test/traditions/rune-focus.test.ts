import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { d, ways } from '../../src/engine/dice.ts';
import { percent } from '../../src/engine/words.ts';
import { satchel } from '../../src/sorcerer/satchel/index.ts';
import { rules } from '../../src/traditions/rune-focus/rules/index.ts';
import { byLink, fritz, level, viewByLink } from '../games/gurps/party.ts';
import { perform, pools, SEEDED, switched } from '../play.ts';

const [cast, enchant] = ['castWithRune', 'enchant'].map((action) => byLink('rune-focus', action));
const [look, enchanting] = [rules.views.focusPreview, rules.views.enchantPreview].map(viewByLink);
const DUST = 'skill=7&medium=impermanent';

describe('the worked cases', () => {
  test('dust makes it 12, and a 9 puts the spell at 10', () =>
    expect([look(fritz(), DUST).chance, cast(fritz(), DUST, 9).question.target]).toEqual([12, 10]));
  test('a 15 puts it at 4', () => expect(cast(fritz(), DUST, 15).question.target).toBe(4));
  test('a spell at 13 raised to 15 costs in full', () =>
    expect(pools(cast(fritz(), 'skill=13&energy=3&medium=impermanent', 10, 15).sorcerer).fatigue).toBe(7));
  test('a runed wand that takes 4 damage breaks on 10 or less', () => {
    const { sorcerer } = enchant(fritz(), 'spell=Light&item=Wand', 10);
    const broken = (roll) =>
      perform(sorcerer, 'gurps', 'hit', { id: 1 }, 4, 0, 10, roll).sorcerer.satchel[0].enchantments[0].broken;
    expect([broken(10), broken(11)]).toEqual([true, false]);
  });
});

test('each medium has its bonus, and an element its own', () => {
  const bonuses = (element) =>
    look(null, `element=${element}`)
      .media.slice(1)
      .map(({ name }) => name.split('+')[1] ?? 0)
      .join('');
  expect(['none', 'air', 'water', 'fire'].map(bonuses)).toEqual(['0111234', '0211234', '0121234', '0112234']);
});

test('a critical brings the cost and time breaks', () => {
  const done = cast(fritz(), 'skill=13&energy=5&time=8&medium=impermanent', 4, 12);
  // 13 + 8 = 21: two off the cost, and half the time.
  expect([pools(done.sorcerer).fatigue, done.sorcerer.play.clock - fritz().play.clock]).toEqual([7, 80 + 4]);
});

test('a failure always takes at least 1, and a success never takes any', () => {
  expect(cast(fritz({ runeLore: level(18) }), 'skill=10&medium=thought', 17).question.target).toBe(9);
  expect(cast(fritz({ runeLore: level(3) }), 'skill=10&medium=thought', 4).question.target).toBe(10);
});

test('a spell dragged under 3 has no roll and no cost', () => {
  const done = cast(fritz(), 'skill=5&medium=thought', 14);
  expect([done.verdict, pools(done.sorcerer).fatigue]).toEqual(['Failure', 10]);
});

test('a critical failure means no cast, or a backfire under the switch', () => {
  const done = cast(fritz(), `${DUST}&energy=3`, 18);
  expect([done.kind, done.verdict, pools(done.sorcerer).fatigue]).toEqual(['done', 'Critical failure', 10]);
  expect(pools(cast(switched(fritz(), { misdrawn: 'backfire' }), `${DUST}&energy=3`, 18, 11).sorcerer).fatigue).toBe(7);
});

test('the rune takes ten times the listed time, and then the spell its own', () =>
  expect(
    look(fritz(), 'skill=7&time=3')
      .media.slice(0, 2)
      .map(({ time }) => time),
  ).toEqual(['6 s', '36 s']));

test('under the switch, a rune is its own maneuver', () => {
  const { sorcerer } = perform(switched(fritz(), { maneuvers: 'on' }), 'rune-focus', 'saveManeuver', {
    next: { id: '', name: 'Algiz', level: 13 },
  });
  expect([look(sorcerer, `${DUST}&rune=Algiz`).chance, cast(sorcerer, `${DUST}&rune=Laguz`).upshot]).toEqual([
    15,
    expect.stringContaining('each rune is its own maneuver'),
  ]);
});

test('the chance that it works in the end equals playing every pair of rolls', () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 3, max: 20 }),
      fc.integer({ min: 1, max: 20 }),
      fc.constantFrom('thought', 'permanent'),
      (lore, skill, medium) => {
        const [sorcerer, query] = [fritz({ runeLore: level(lore) }), `skill=${skill}&medium=${medium}`];
        let wins = 0;
        for (const [first, a] of ways(d(3, 6)))
          if (cast(sorcerer, query, first).question)
            for (const [second, b] of ways(d(3, 6)))
              if (/success/i.test(cast(sorcerer, query, first, second).verdict)) wins += a * b;
        const { works } = look(sorcerer, query).media.find(({ id }) => id === medium);
        expect(works).toBe(percent(wins / 216 ** 2));
      },
    ),
    { ...SEEDED, numRuns: 6 },
  ));

describe('runed enchantments', () => {
  const one = enchant(fritz(), 'spell=Light&item=Wand', 10).sorcerer;
  const two = enchant(one, 'spell=Heat&thing=1', 10).sorcerer;
  test('cost half, rounded up', () =>
    expect(enchanting(fritz(), 'energy=201')).toMatchObject({ cost: '101 energy', hours: 2 }));
  test('are read with Rune Lore', () =>
    expect(perform(two, 'gurps', 'readRunes', { id: 1 }, 10).told).toContain('You read Light and Heat.'));
  test('have their item’s DR and HP asked for when it is first hit', () => {
    const hit = (...values) => perform(two, 'gurps', 'hit', { id: 1 }, 99, ...values);
    expect([hit().question.label, hit(4).question.label]).toEqual(['Its DR', 'Its HP']);
    expect(hit(4, 12).told).toContain('is destroyed');
  });
  test('say what became of the item when they fail', () => {
    expect(enchant(two, 'spell=Glow&thing=1', 16).told).toContain('is as it was');
    expect(enchant(two, 'spell=Glow&thing=1', 18, 'apply', 11).sorcerer.satchel).toEqual([]);
  });
  test('roll one by one, and only for damage past DR', () => {
    const was = satchel.views.oneThing(two, { id: 1 }, two.rulebook).particulars;
    const hard = perform(two, 'satchel', 'editThing', { id: 1, next: { ...was, dr: 3, hp: 20 } }).sorcerer;
    const hit = (...values) => perform(hard, 'gurps', 'hit', { id: 1 }, ...values);
    expect(hit(3).kind).toBe('done');
    expect(hit(5, 9, 8).sorcerer.satchel[0].enchantments.map(({ broken }) => broken)).toEqual([false, true]);
  });
});
