import { expect, test } from 'vitest';
import {
  classesIn,
  readCost,
  readDuration,
  readResistance,
  readTime,
} from '../../../src/games/gurps/spells/listing.ts';

const energies = (text, area = false) =>
  readCost(text, 2, area)
    .choices.map(({ energy }) => energy)
    .slice(0, 4);

test.each([
  ['2', [2]],
  ['20#', [20]],
  ['1-3', [1, 2, 3]],
  ['1 to 3', [1, 2, 3]],
  ['1–Magery', [1, 2]],
  ['2-2xMagery#', [2, 4]],
  ['2/pt', [2, 4, 6, 8]],
  ['2 per DR', [2, 4, 6, 8]],
  ['1 per 10 CP', [1, 2, 3, 4]],
  ['2 moon, 4 torch, 6 day', [2, 4, 6]],
  ['3 or 5', [3, 5]],
  ['2; 4 to reveal the message permanently', [2, 4]],
])('a cost of “%s” is a dial, with Magery 2', (text, expected) => expect(energies(text)).toEqual(expected));

test.each([
  '',
  '1?',
  'Varies',
  'Special',
  '1/2',
  '3, 1 to maintain',
  '1/lb., max 5. Double for animal.',
  '2 + 1/lb',
  '4, 2 more each',
])('a cost of “%s” is not guessed', (text) => expect(energies(text)).toEqual([]));

test('an area’s cost can be a fraction, with a minimum', () =>
  expect(readCost('1/2 (min 2)', 0, true)).toEqual({ choices: [{ energy: 0.5 }], least: 2 }));

test.each([
  ['5 sec', 5],
  ['5 min', 300],
  ['1 hr', 3600],
  ['', 1],
  ['min=cost', undefined],
  ['1-3 sec', undefined],
])('a time of “%s”', (text, seconds) => expect(readTime(text)).toBe(seconds));

test.each([
  ['10 sec', { kind: 'timed', seconds: 10 }],
  ['1 week', { kind: 'timed', seconds: 604_800 }],
  ['2 months', { kind: 'timed', seconds: 60 * 86_400 }],
  ['2d days', { kind: 'rolled', dice: { count: 2, sides: 6 }, seconds: 86_400 }],
  ['Instant', { kind: 'instant' }],
  ['Permanent', { kind: 'permanent' }],
  ['Until scratched', { kind: 'worded' }],
])('a duration of “%s”', (text, expected) => expect(readDuration(text)).toEqual(expected));

test('classes and resistances', () => {
  expect(['Info/Area', 'Regular or Blocking', 'Special'].map(classesIn)).toEqual([
    ['information', 'area'],
    ['regular', 'blocking'],
    [],
  ]);
  expect(['', 'Will+1', 'HT or IQ', 'Subject spell'].map(readResistance)).toEqual([
    undefined,
    { figure: 'Will', bonus: 1, living: true },
    { bonus: 0, living: true },
    { bonus: 0, living: false },
  ]);
});
