import { expect, test } from 'vitest';
import { advice } from '../../../src/traditions/law-and-chaos/rules/downtime/advice.ts';
import { withSkills } from '../../../src/traditions/law-and-chaos/state.ts';
import { tim } from './tim.ts';

const on = (sorcerer, name) => advice(sorcerer).find(({ rune }) => rune === name);

test('a chance under 5% or over 95% gains nothing', () => {
  // Fire Bolt is at −18%, Circle of Fire at 33% and Guiding Light at 118%.
  const sorcerer = tim({ spells: { 'fire-bolt': 14, 'guiding-light': 80 } });
  expect(on(sorcerer, 'Mastery').gains).toEqual(['Circle of Fire +5%']);
  expect(on(sorcerer, 'Infinity').gains.join()).not.toContain('Guiding Light');
  // From 93% to 98% is 2 in the odds.
  expect(on(tim({ spells: { 'guiding-light': 55 } }), 'Infinity').gains).toContain('Guiding Light +2%');
});

test('runes that tie as the weakest are to be raised together, and neither is called useless', () => {
  const sorcerer = tim({ runes: { fire: 40, infinity: 0 }, spells: { 'guiding-light': 0 } });
  expect(on(sorcerer, 'Mastery and Fire')).toMatchObject({
    step: 'raise both, 40% to 45%',
    gains: ['Circle of Fire +5%', 'Fire Bolt +5%'],
  });
  expect([on(sorcerer, 'Mastery'), on(sorcerer, 'Fire')]).toEqual([undefined, undefined]);
});

test('Chaos comes with its taint, until that is done', () => {
  expect(on(tim(), 'Chaos').warning).toContain('taints you for good');
  expect(on(withSkills(tim(), { tainted: true }), 'Chaos').warning).toBeUndefined();
});
