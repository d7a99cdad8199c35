import { describe, expect, test } from 'vitest';
import { span } from '../../src/engine/lists.ts';
import { params } from '../play.ts';
import { GRIMOIRE_SPELLS, HOUSE_SPELLS, RUNIC_SPELLS, STORES, THINGS } from './named-lists.ts';
import { labels, playing, told } from './player.ts';

describe('Runic Sorcery', () => {
  /** Ysolde's magic bonus is 8. */
  async function knowing(runes, skill) {
    const ysolde = await playing('Ysolde');
    for (const rune of runes) await ysolde.does('sentences', 'setRune', { rune, skill });
    return ysolde;
  }
  const draft = (ysolde, query) => ysolde.view('sentences', 'preview', params(query));

  test('a Spell keeps a true Name, and cannot be resisted', async () => {
    const ysolde = await playing('Ysolde');
    const spell = await RUNIC_SPELLS.add(ysolde, 'Warm', { runes: 'fire:1,self' });
    const result = await ysolde.casts('Warm', '', 20);
    expect([spell.runes, told(result)]).toEqual([['fire', 'self'], expect.stringContaining('cannot be resisted')]);
    expect(labels(result).join()).not.toContain('Overcome');
  });

  test.each(['magic:1,man,movement,beast,duration:1', 'man,beast,duration:1,movement,magic:1'])(
    'Man to Wolf, tapped out as %s, is five runes',
    async (runes) => {
      const ysolde = await knowing(['magic', 'man', 'movement', 'beast', 'duration'], 55);
      expect((await draft(ysolde, `runes=${runes}`)).asSpell).toMatchObject({
        aim: '',
        text: expect.stringMatching(/23%, after 500 h/),
      });
      expect((await draft(ysolde, `runes=${runes}&apart=0`)).asSpell).toMatchObject({
        aim: 'Man and Beast',
        skill: 43,
      });
    },
  );

  test.each(['earth:1,wall,air:1', 'air:1,earth:1,wall', 'earth:1,wall,air:0'])(
    '%s as metal is bronze',
    async (runes) => {
      const view = await draft(await knowing(['earth', 'air'], 50), `runes=${runes}&matter=metal`);
      // A gram of metal is 2 MP, and Wall 1.
      expect([view.refusals, view.cost, view.dials.map(({ now }) => now.costs)]).toEqual([
        [],
        '3 MP',
        [expect.stringContaining('1 g of bronze')],
      ]);
    },
  );

  test('a Self that was typed stays when the age is, and then rises with birthdays', async () => {
    const ysolde = await playing('Ysolde');
    const self = async () =>
      (await ysolde.view('sentences', 'skills', null)).runes.find(({ id }) => id === 'self').skill;
    await ysolde.does('d100', 'setDetails', { age: null });
    await ysolde.does('sentences', 'setRune', { rune: 'self', skill: 110 });
    await ysolde.does('d100', 'setDetails', { age: 22 });
    expect(await self()).toBe(110);
    await ysolde.does('common', 'wait', { step: 'A year', resting: true });
    expect(await self()).toBe(115);
  });

  test('what the GM said goes with a sentence that is formulated', async () => {
    const ysolde = await playing('Ysolde');
    await ysolde.starts('sentences', 'formulate', 'runes=fire:1,bolt&name=Dart&says=It stings.');
    await ysolde.finishes();
    expect((await RUNIC_SPELLS.find(ysolde, 'Dart')).says).toBe('It stings.');
  });

  test('advice raises tied runes together', async () => {
    const ysolde = await knowing(['fire', 'wall', 'duration'], 50);
    const advice = await ysolde.view('sentences-downtime', 'advice', null);
    expect(advice.find(({ rune }) => rune === 'Fire, Wall and Duration').gains).toContain('Wall of Fire (Casting) +5%');
  });
});

describe('A New Sorcery', () => {
  test('a cost that takes the last points is told whole', async () => {
    const sangor = await playing('Sangor');
    const { id } = await STORES.add(sangor, 'Staff', { most: 2, staff: { ap: 5, damage: 0 } });
    await sangor.adjust('mp', -15);
    const result = await sangor.casts('Fire/Frost', `cost=4&last=mp,${id}`, 20);
    expect(told(result)).toContain('It costs 4 MP: 2 from Staff and 2 of your own.');
    expect(told(result)).not.toContain('unconscious');
  });

  test('the figure for casting again says what it includes', async () => {
    const sangor = await playing('Sangor');
    await GRIMOIRE_SPELLS.add(sangor, 'Hex', { skill: 29 });
    await sangor.casts('Hex', 'actions=1&ranks=1', 20);
    expect(await sangor.row('Hex')).toMatchObject({
      chance: '51%',
      note: expect.stringContaining('1 extra action, 1 extra SR'),
    });
  });

  test('a store whose size is corrected keeps its points spent', async () => {
    const sangor = await playing('Sangor');
    await sangor.does(...STORES.edit(await STORES.add(sangor, 'Crystal', { most: 1 }), { most: 12 }));
    expect((await sangor.status()).top[0].inStores).toBe(12);
  });
});

describe('a recipe’s name', () => {
  const named = async (query) =>
    (
      await (
        await playing('Brynja')
      ).view('runecraft', 'inscribePreview', params(`runes=create,fire&recipe=ball-of-fire&${query}`))
    ).thing.name;

  test('lasts as long as its effect, and gives way to one that is typed', async () =>
    expect([
      await named('effect=4'),
      await named('effect=5'),
      await named('effect=4&kind=healing'),
      await named('effect=5&name=Sword'),
    ]).toEqual(['Ball of fire', 'Create + Fire', 'Create + Fire', 'Sword']));
});

describe('refusals', () => {
  test('of enchanting a destroyed item, whatever the GM says', async () => {
    const fritz = await playing('Fritz');
    const sword = await THINGS.add(fritz, 'Sword');
    await fritz.does(...THINGS.edit(sword, { hp: 5, damage: 5 }));
    expect((await fritz.tries('rune-focus', 'enchant', { thing: `${sword.id}`, allow: '1' })).refusal.why).toBe(
      'Sword is destroyed.',
    );
  });

  test('of nine spells at once', async () => {
    const link = Object.fromEntries(span(2, 9).map((n) => [`${n}.spell`, 'guiding-light']));
    const { refusal } = await (await playing('Tim')).tries('law-and-chaos', 'cast', {
      spell: 'guiding-light',
      params: { ...link, allow: '1' },
    });
    expect(refusal).toMatchObject({
      why: 'At most 8 spells can be cast at once.',
      mend: { patch: { '9.spell': null } },
    });
  });

  test('of a Runesmith’s project with no rune', async () => {
    const plan = await (await playing('Brynja')).view('runecraft-downtime', 'plan', {
      pursuit: 'enchant',
      params: { pace: 'slow' },
    });
    expect([plan.refusals[0].why, plan.facts.at(-1)]).toEqual([
      expect.stringContaining('no Runesmith’s runes'),
      ['Odds', 'No roll'],
    ]);
  });

  test('name a field in words', async () => {
    const tim = await playing('Tim');
    const spell = await HOUSE_SPELLS.add(tim, 'Zap');
    const dial = { kind: 'tiers', name: 'Effect', tiers: [{ points: 1, gives: 'light' }] };
    const why = async (changes) => (await tim.tries(...HOUSE_SPELLS.edit(spell, changes))).refusal.why;
    expect(await why({ dials: [dial, { ...dial, name: '' }] })).toBe(
      'That cannot be saved: the name of dial 2 cannot be blank.',
    );
    expect(await why({ dials: [{ ...dial, tiers: [...dial.tiers, ...dial.tiers] }] })).toContain('Two prices');
    expect(await why({ dials: [{ ...dial, tiers: [{ points: 1, gives: ' ' }] }] })).toContain('what the points buy');
    expect(await why({ dials: [{ ...dial, tiers: [{ points: 1, gives: '2d0' }] }] })).toContain('two sides');
    expect(await why({ durationCost: 0 })).toContain('the duration cost must be');
  });
});

test('lasting harm says what Apply will do', async () => {
  const asked = async (...values) =>
    (await (await playing('Tim')).tries('law-and-chaos', 'cast', { spell: 'fire-bolt', params: {} }, 100, ...values))
      .flow.question.hint;
  // Row 90, a week of catatonia, and a failed POW roll. Then row 85, which takes half of 16 MP.
  expect(await asked(100, 1, 99)).toBe('Apply kills you.');
  expect(await asked(95, 3)).toBe('Apply means: Sapped, 3 weeks; Magic points 16 → 8.');
});

test('full-width digits are digits in a link', async () => {
  const tim = await playing('Tim');
  expect((await tim.opens('#/cast/fire-bolt?mod=－１０')).castings[0].chance).toBe(28);
  expect((await tim.view('law-and-chaos', 'fumbleTable', { table: 'law', roll: '３４' })).lookup.total).toBe('24');
  expect((await (await playing('Ysolde')).opens('#/sentence?runes=fire:５')).cost).toBe('5 MP');
});

test('and in a typed sheet', async () => {
  const tim = await playing('Tim');
  const sheet = await tim.api.write('sheet');
  const wide = sheet.replace(/[\d%]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  expect(await tim.api.examine(wide, {})).toEqual(await tim.api.examine(sheet, {}));
});
