import { expect, test } from 'vitest';
import { tab, withSample } from './phone.ts';

const learn = (phone, of, ids, skill = null) =>
  phone.move({
    start: {
      kind: 'new',
      intent: { of, action: 'learnSpells', given: { picks: ids.map((id) => ({ id, species: '' })), skill } },
    },
  });

test('a sample goes on the shelf once, and again only when it has been removed', async () => {
  const phone = tab();
  const tried = async (tradition) => (await phone.api.trySamples(await phone.command(), tradition)).status;
  expect((await tried('grimoire')).playing.name).toBe('Sangor');
  const { playing } = await tried();
  expect(playing.name).toBe('Tim the Enchanter');
  expect(await phone.api.shelf()).toHaveLength(5);
  await phone.api.setRemoved(await phone.command(), playing.slot, true);
  expect((await tried('law-and-chaos')).playing.slot).not.toBe(playing.slot);
});

test('the ready apprentice of A New Sorcery has nine levels, at INT + magic bonus', async () => {
  const phone = tab();
  await phone.api.makeApprentice(await phone.command(), 'grimoire', ' Wren ');
  const { sheet } = (await phone.saved()).sorcerer;
  expect(sheet.name).toBe('Wren');
  expect(sheet.skills.grimoire.spells.map(({ levels, skill }) => [levels, skill])).toEqual(Array(3).fill([3, 18 + 17]));
});

test('a Rune-Based spell is offered at weakest rune + skill − difficulty − ENC', async () => {
  const tim = await withSample('Tim');
  const { spells } = await tim.api.view('law-and-chaos', 'spellOffers', { wanted: '', limit: 99, skill: 30 });
  expect(spells.find(({ id }) => id === 'create-fire').chance).toBe(`${60 + 30 - 20 - 12}%`);
  expect(spells.map(({ id }) => id)).not.toContain('fire-bolt');
  expect((await learn(tim, 'law-and-chaos', ['create-fire', 'fire-bolt'])).refusal.why).toContain('already know');
});

test('a Runic Spell is offered only with all of its runes', async () => {
  const ysolde = await withSample('Ysolde');
  const { spells } = await ysolde.api.view('sentences', 'spellOffers', { skill: null });
  expect(spells.map(({ name }) => name)).toEqual(expect.arrayContaining(['Fire Bolt', 'Wall of Fire']));
  expect((await learn(ysolde, 'sentences', ['heal'])).refusal.why).toBe('You know those already, or lack their runes.');
});
