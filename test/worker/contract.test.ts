import { describe, expect, test } from 'vitest';
import { stops } from '../../src/sorcerer/effects/rules/stops.ts';
import { params } from '../play.ts';
import { tab, withSample } from './phone.ts';

const bySpell = (spell) => (given) => ({ spell, params: given });
const same = (given) => given;

// What each tradition must do alike: [sample, module, action, view, what they are given, a draft, the dice of a success].
const TRADITIONS = [
  ['Tim', 'law-and-chaos', 'cast', 'preview', bySpell('fire-bolt'), 'effect=10', [30]],
  ['Ysolde', 'sentences', 'cast', 'preview', same, 'runes=fire:3,bolt', [30]],
  ['Sangor', 'grimoire', 'cast', 'preview', bySpell('fire-frost'), 'levels=2', [30]],
  ['Brynja', 'runecraft', 'activate', 'activatePreview', same, 'runes=create,fire&effect=2', [9]],
  ['Fritz', 'rune-focus', 'castWithRune', 'focusPreview', same, 'skill=12&energy=3', [9, 9]],
];

describe.each(TRADITIONS)('%s', (sample, of, action, view, wrap, draft, dice) => {
  const given = (more = '') => wrap(params(`${draft}&${more}`));
  const fuel = async (phone) => (await phone.status()).pools[0];
  async function look(phone, more) {
    const seen = await phone.api.view(of, view, given(more));
    return {
      ...seen,
      chance: seen.chance ?? seen.castings[0].chance,
      cost: Number.parseInt(seen.cost, 10),
      odds: seen.odds ?? seen.castings[0].odds,
    };
  }
  async function succeed(phone, more) {
    let result = await phone.act(of, action, given(more), { reply: { value: dice[0] } });
    for (const value of dice.slice(1)) result = await phone.reload().answer(value);
    return result;
  }

  test('previews without changing anything, with odds that add up', async () => {
    const phone = await withSample(sample);
    const before = await phone.saved();
    const { odds, refusals } = await look(phone);
    await phone.act(of, action, given());
    expect([refusals, await phone.saved()]).toEqual([[], before]);
    expect(odds.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 12);
  });

  test('charges what it showed, journals its dice, and undoes exactly', async () => {
    const phone = await withSample(sample);
    const [before, { cost }] = [await phone.saved(), await look(phone)];
    const { flow } = await succeed(phone);
    const { left, most } = await fuel(phone);
    expect([flow.account.verdict.text, most - left]).toEqual(['Success', cost]);
    expect(
      (await phone.api.journal()).entries[0].account.lines.flatMap((line) => (line.kind === 'die' ? line.total : [])),
    ).toEqual(dice);
    await phone.reload().turn('undo');
    expect((await phone.saved()).sorcerer).toEqual(before.sorcerer);
  });

  test('takes the GM’s modifier and price for one roll', async () => {
    const phone = await withSample(sample);
    expect((await look(phone, 'mod=2&why=luck')).chance).toBe((await look(phone)).chance + 2);
    const { flow } = await succeed(phone, 'mod=2&why=luck&cost=1');
    const { left, most } = await fuel(phone);
    expect([most - left, JSON.stringify(flow.account.lines).includes('luck 2')]).toEqual([1, true]);
    expect(flow.account.again.link).not.toMatch(/mod|cost/);
  });

  test('refuses a link that makes no sense with a mend, whatever the GM says', async () => {
    const { refusal } = await (await withSample(sample)).act(of, action, given('mod=lots&allow=1'));
    expect([refusal.why, refusal.mend.patch]).toEqual([expect.stringContaining('“mod” as “lots”'), { mod: null }]);
  });

  test('will not cast for the afflicted, unless the GM allows it', async () => {
    const phone = await withSample(sample);
    const backup = JSON.parse(await phone.api.backUp());
    const mute = {
      id: 1,
      kind: 'affliction',
      name: 'Mute',
      detail: '',
      count: 1,
      since: 0,
      until: null,
      lasts: 'for good',
      rules: [stops(['cast'])],
    };
    backup.shelf.find(({ inPlay }) => inPlay).sorcerer.play.effects = [mute];
    const other = tab();
    await other.api.bringIn(await other.command(), JSON.stringify(backup), {});
    expect((await other.act(of, action, given())).refusal).toMatchObject({
      why: 'You cannot cast: Mute, for good.',
      allowable: true,
    });
    expect(JSON.stringify((await succeed(other, 'allow=1')).flow.account)).toContain('The GM allows it');
  });

  test('can be made from nothing', async () => {
    const phone = tab();
    const d100 = { STR: 10, CON: 10, SIZ: 10, INT: 10, POW: 10, DEX: 10 };
    const figures = dice[0] === 30 ? d100 : { ST: 10, DX: 10, IQ: 10, HT: 10 };
    await phone.api.make(await phone.command(), { name: 'Novice', tradition: of, figures });
    expect([(await fuel(phone)).left, (await phone.status()).traditions]).toEqual(['10', [of]]);
    expect((await phone.api.castList('', 99)).running).toEqual([]);
  });
});

test('three d100 traditions share one Cast list and one set of pools', async () => {
  const phone = await withSample('Sangor');
  for (const id of ['law-and-chaos', 'sentences']) await phone.act('common', 'takeUp', { id });
  for (const rune of ['infinity', 'fire']) await phone.act('law-and-chaos', 'setRune', { rune, skill: 50 });
  await phone.act('sentences', 'setRune', { rune: 'fire', skill: 20 });
  await phone.act('sentences', 'saveSentence', { params: { runes: 'fire:2' }, name: 'Spark', says: '' });
  const { groups } = await phone.api.castList('', 4);
  expect(groups.flatMap(({ rows }) => rows.map(({ name, chance }) => `${name} ${chance}`))).toEqual([
    'Spark 35%',
    'Fire/Frost 45%',
    'Summon Salamander 38%',
    'Ignite Torch 40%',
  ]);
  await phone.cast('ignite-torch', '', 30);
  await phone.act('sentences', 'cast', { runes: 'fire:2' }, { reply: { value: 30 } });
  expect(await phone.mp()).toBe(14);
  expect((await phone.act('common', 'takeUp', { id: 'runecraft' })).refusal.why).toContain('another game');
});
