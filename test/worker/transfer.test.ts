import { expect, test } from 'vitest';
import { tab, withSample, withTim } from './phone.ts';

const spell = (name, difficulty) => ({
  id: '',
  name,
  summary: '',
  difficulty,
  runes: ['fire'],
  reach: 'self',
  lasts: 'instant',
  dials: [],
});
const seen = async (phone, text) => (await phone.api.examine(text, {})).seen;
const take = async (phone, text) => phone.act('packs', 'take', (await seen(phone, text)).pack);
const houseBook = async (phone) => (await phone.saved()).sorcerer.book.traditions['law-and-chaos'];
const houseSpell = async (phone, wanted) => (await houseBook(phone)).spells.find(({ name }) => name === wanted);
const houseSpells = async (phone) =>
  (await houseBook(phone)).spells.map(({ name, difficulty }) => `${name} ${difficulty}`);

test('an imported sheet joins the shelf with an identity of its own', async () => {
  const phone = await withTim();
  await phone.act('common', 'rename', { name: 'Éran Ælin ᚠ' });
  const before = await phone.saved();
  await phone.api.bringIn(await phone.command(), await phone.api.write('sheet'), {});
  const { sorcerer } = await phone.saved();
  const withoutIds = (sheet) => JSON.parse(JSON.stringify(sheet, (key, value) => (key === 'id' ? undefined : value)));
  expect([withoutIds(sorcerer.sheet), sorcerer.id === before.sorcerer.id, (await phone.api.shelf()).length]).toEqual([
    withoutIds(before.sorcerer.sheet),
    false,
    6,
  ]);
});

test('a sheet with a question open changes nothing', async () => {
  const phone = tab();
  expect((await phone.api.bringIn(await phone.command(), 'Tim\nSTR 11 STR 12', {})).refusal.why).toContain('Pick one');
  expect(await phone.api.shelf()).toEqual([]);
});

test('a house pack adds, then updates and shows what changes, and can be undone', async () => {
  const [gm, player] = [await withTim(), await withTim()];
  for (const name of ['Smoke', 'Soot', 'Ash']) await gm.act('law-and-chaos', 'saveSpell', { next: spell(name, 20) });
  await player.act('law-and-chaos', 'saveSpell', { next: spell('Mine', 5) });
  const first = await gm.api.write('pack');
  await take(player, first);
  await player.act('law-and-chaos', 'setSpell', {
    spell: (await houseSpell(player, 'Ash')).id,
    species: '',
    skill: 30,
  });

  const smoke = await houseSpell(gm, 'Smoke');
  await gm.act('law-and-chaos', 'saveSpell', { was: smoke, next: { ...smoke, difficulty: 35 } });
  for (const name of ['Soot', 'Ash']) await gm.act('law-and-chaos', 'saveSpell', { was: await houseSpell(gm, name) });
  const [{ of }] = await gm.api.view('common', 'switches', null);
  await gm.act('common', 'setSwitch', { id: of.id, to: 'counts' });
  const link = `https://example.org/#/import?code=${await gm.api.write('pack-code')}`;
  expect((await seen(player, link)).changes).toEqual([
    'Removes Soot',
    'Changes Smoke: difficulty 20 → 35',
    'Law or Chaos: Can be the weakest rune too',
  ]);
  await take(player, link);
  expect([await houseSpells(player), (await seen(player, link)).changes, (await seen(player, first)).older]).toEqual([
    ['Mine 5', 'Smoke 35', 'Ash 20'],
    [],
    true,
  ]);
  await player.turn('undo');
  expect(await houseSpells(player)).toEqual(['Mine 5', 'Smoke 20', 'Soot 20', 'Ash 20']);
});

test('a pack fills in A New Sorcery’s spells, and leaves the player’s levels', async () => {
  const [gm, player] = [await withSample('Sangor'), await withSample('Sangor')];
  const [known] = (await gm.api.view('grimoire', 'skills', null)).skills.spells;
  await gm.act('grimoire', 'saveSpell', { was: known, next: { ...known, levels: 6, skill: 99, die: 6 } });
  await take(player, await gm.api.write('pack'));
  expect((await player.api.view('grimoire', 'skills', null)).skills.spells[0]).toMatchObject({
    levels: 3,
    skill: 45,
    die: 6,
  });
});

test('the journal as text has the dice, the arithmetic and what was undone', async () => {
  const phone = await withTim();
  await phone.cast('fire-bolt', 'effect=10', 34);
  await phone.turn('undo');
  expect(await phone.api.write('journal')).toMatch(
    /1\. Fire Bolt \| Success \| UNDONE.*Mastery 40 \+ skill 70.*34 on d100, real dice.*16 → 6/s,
  );
});

test('the printed sheet has the GURPS sorcerers’ targets', async () => {
  const rows = async (name) =>
    (await (await withSample(name)).api.view('printing', 'sheet', null)).rows.map((row) => `${row.name} ${row.figure}`);
  expect(await rows('Brynja')).toEqual(
    expect.arrayContaining([
      'Activate your own 14',
      'Activate another’s 10',
      expect.stringMatching(/Create.*Fire 14$/),
    ]),
  );
  expect(await rows('Fritz')).toContainEqual(expect.stringMatching(/^Rune: .* \d+$/));
});
