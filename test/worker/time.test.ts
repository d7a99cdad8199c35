import { describe, expect, test } from 'vitest';
import { params } from '../play.ts';
import { GURPS_SPELLS } from './named-lists.ts';
import { playing, told } from './player.ts';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

const clockOf = async (player) => (await player.inMemory()).play.clock;
const poolOf = async (player, id) => Number((await player.status()).pools.find((pool) => pool.id === id).left);
const waits = (player, step, times = 1, resting = false) => player.does('common', 'wait', { step, times, resting });

async function sitting(player, minutes, allowed, ...values) {
  const [{ id, tradition }] = await player.projects();
  return player.tries(`${tradition}-downtime`, 'work', { id, minutes, allowed }, ...values);
}

/** How far the clock moves, and the FP afterwards, for a sorcerer who begins with 2 of 12. */
async function whenTired(name, work) {
  const player = await playing(name);
  await player.does('gurps', 'setDetails', { fatigue: 12 });
  await GURPS_SPELLS.add(player, 'Deflect', { level: 16 });
  await player.adjust('fatigue', -10);
  const start = await clockOf(player);
  await work(player);
  return [(await clockOf(player)) - start, await poolOf(player, 'fatigue')];
}

describe.each([
  [
    'an 80-hour item',
    'Brynja',
    'runecraft',
    'inscribe',
    'craft',
    'runes=create,fire&make=item&hours=80&needs=nothing',
    3,
    10 * DAY,
  ],
  [
    'twenty scrolls',
    'Brynja',
    'runecraft',
    'inscribe',
    'craft',
    'runes=create,fire&count=20',
    20,
    4 * DAY + 80 * MINUTE,
  ],
  ['a slow enchantment', 'Fritz', 'rune-focus', 'enchant', 'enchant', 'spell=Deflect&energy=6&pace=slow', 1, 3 * DAY],
  [
    'a quick one of 10 hours',
    'Fritz',
    'rune-focus',
    'enchant',
    'enchant',
    'spell=Deflect&energy=2000',
    1,
    DAY + 2 * HOUR,
  ],
])('%s has its nights', (_, name, of, action, pursuit, query, rolls, seconds) => {
  const dice = Array(rolls).fill(9);

  test('at once', async () =>
    expect(await whenTired(name, (player) => player.does(of, action, params(query), ...dice))).toEqual([seconds, 12]));

  test('in sittings', async () => {
    const inSittings = async (player) => {
      await player.starts(of, pursuit, query);
      for (const minutes of [60, 200, 100]) await sitting(player, minutes);
      await player.finishes(...dice);
    };
    expect(await whenTired(name, inSittings)).toEqual([seconds, 12]);
  });
});

test('the warning about an enchanter’s own FP counts the nights', () =>
  whenTired('Fritz', async (fritz) => {
    const warnings = async (pace) =>
      (await fritz.view('rune-focus', 'enchantPreview', { energy: '10', own: '5', pace })).warnings;
    expect([await warnings('slow'), await warnings('quick')]).toEqual([[], [expect.stringContaining('costs 3 HP')]]);
  }));

test('one scroll is no rest, and five in a row reach the night', async () => {
  const scrolls = (count) => async (brynja) => {
    for (let n = 0; n < count; n++) await brynja.does('runecraft', 'inscribe', { runes: 'create,fire' }, 9);
  };
  expect(await whenTired('Brynja', scrolls(1))).toEqual([100 * MINUTE, 2]);
  expect(await whenTired('Brynja', scrolls(5))).toEqual([DAY + 20 * MINUTE, 12]);
});

test('an active day has a night’s sleep in it, and an active hour none', async () => {
  expect(await whenTired('Brynja', (brynja) => waits(brynja, 'A day'))).toEqual([DAY, 12]);
  expect(await whenTired('Brynja', (brynja) => waits(brynja, 'An hour', 23))).toEqual([23 * HOUR, 2]);
});

test('fifty sittings of an hour keep to the 7-hour day', async () => {
  const tim = await playing('Tim');
  const start = await clockOf(tim);
  await tim.starts('law-and-chaos', 'learn', 'spell=ignite-torch');
  for (let hour = 1; hour < 50; hour++) await sitting(tim, 60);
  await sitting(tim, 60, false, 20);
  expect((await clockOf(tim)) - start).toBe(7 * DAY + HOUR);
});

test('two projects share one working day, and setting the date does not begin another', async () => {
  const tim = await playing('Tim');
  for (const skill of ['fire', 'law']) await tim.starts('law-and-chaos', 'train', `skill=${skill}`);
  const [fire, law] = await tim.projects();
  await tim.does('law-and-chaos-downtime', 'work', { id: fire.id, minutes: 360 });
  await tim.does('common', 'setDate', { values: [1622, 0, 0, 0, 14, 0] });
  expect(told(await tim.does('law-and-chaos-downtime', 'work', { id: law.id, minutes: 60 }))).toContain('over 18 h');
});

test('nobody studies while unconscious at 0 MP, and the GM’s leave lasts one sitting', async () => {
  const tim = await playing('Tim');
  await tim.starts('law-and-chaos', 'learn', 'spell=ignite-torch');
  await tim.adjust('mp', -16);
  expect((await sitting(tim, 60)).refusal.why).toContain('unconscious');
  expect(told((await sitting(tim, 60, true)).flow)).toContain('The GM allows it');
  expect((await sitting(tim, 60)).refusal.why).toContain('unconscious');
});

test('from 17:00, two of sunrise or sunset end at 06:00', async () => {
  const tim = await playing('Tim');
  await waits(tim, 'An hour', 9);
  await waits(tim, 'To sunrise or sunset', 2);
  expect(await tim.status()).toMatchObject({ day: 'Waterday', time: '06:00' });
});

test.each([
  ['a minute’s rest', (sangor) => waits(sangor, 'A minute', 1, true), 15],
  ['an hour’s study', async (sangor) => (await sangor.starts('grimoire', 'study', '', 1)) && sitting(sangor, 60), 15],
  ['an hour on the move', (sangor) => waits(sangor, 'An hour'), 15],
  ['another round of the fight', (sangor) => waits(sangor, 'A round'), 9],
])('after %s, a strike rank of 9 is as it should be', async (_, then, rank) => {
  const sangor = await playing('Sangor');
  for (const _ of [1, 2]) await sangor.casts('Fire/Frost', 'levels=3', 20);
  await then(sangor);
  expect(await poolOf(sangor, 'sr')).toBe(rank);
});

// Tim regains a point every 90 minutes.
test.each([['full'], [1]])('a pool filled by %s starts afresh toward its next point', async (by) => {
  const tim = await playing('Tim');
  await tim.adjust('mp', -1);
  await waits(tim, 'A minute', 89);
  await tim.adjust('mp', by);
  await tim.adjust('mp', -1);
  await waits(tim, 'A minute');
  expect(await tim.mp()).toBe(15);
});
