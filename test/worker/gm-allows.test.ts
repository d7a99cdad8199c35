import { describe, expect, test } from 'vitest';
import { params } from '../play.ts';
import { playing, told } from './player.ts';

describe('training past 75% gives its gain', () => {
  const raised = (tim) => tim.does('law-and-chaos', 'setSpell', { spell: 'fire-bolt', species: '', skill: 80 });

  test('when the GM allows it at the start', async () => {
    const tim = await playing('Tim');
    await raised(tim);
    await tim.starts('law-and-chaos', 'train', 'skill=cast/fire-bolt&allow=1');
    expect(told(await tim.finishes(5))).toContain('from 80% to 83%');
  });

  test.each([1, 2])('when the GM allows it at the first of %i sittings', async (sittings) => {
    const tim = await playing('Tim');
    await tim.starts('law-and-chaos', 'train', 'skill=cast/fire-bolt');
    await raised(tim);
    const [{ id, needs }] = await tim.projects();
    const work = (...dice) =>
      tim.does('law-and-chaos-downtime', 'work', { id, minutes: needs / sittings, allowed: true }, ...dice);
    const last = sittings === 1 ? await work(5) : (await work()) && (await tim.finishes(5));
    expect(told(last)).toContain('from 80% to 83%');
  });
});

// Brynja's IQ is 14.
test.each([
  [
    'activating another’s runes with no Rune Lore',
    'runecraft',
    'activate',
    'runes=create,fire',
    'Activating needs Rune Lore',
    [10],
    'IQ for Rune Lore 14 − another’s runes 4 = 10',
  ],
  [
    'inscribing a rune that is not known',
    'runecraft',
    'inscribe',
    'runes=control,water',
    'You have not learnt Water',
    [10],
    'IQ for Water 14',
  ],
  [
    'drawing a rune with no Rune Lore',
    'rune-focus',
    'castWithRune',
    'skill=12',
    'Drawing a rune needs Rune Lore',
    [10, 10],
    'IQ for Rune Lore 14',
  ],
])('%s rolls against IQ', async (_, of, action, query, why, dice, sum) => {
  const brynja = await playing('Brynja');
  await brynja.does('gurps', 'setDetails', { runeLore: null });
  expect((await brynja.tries(of, action, params(query))).refusal).toMatchObject({
    why: expect.stringContaining(why),
    allowable: true,
  });
  const result = await brynja.does(of, action, params(`${query}&allow=1`), ...dice);
  expect([result.account.verdict.text, told(result)]).toEqual(['Success', expect.stringContaining(sum)]);
});

test('a Ceremony with no skill adds its dice', async () => {
  const tim = await playing('Tim');
  expect(told(await tim.casts('Fire Bolt', 'ceremony=2&allow=1', 9, 45))).toContain('Ceremony 9 = 47%');
});
