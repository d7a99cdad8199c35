import { describe, expect, test } from 'vitest';
import { EVERY_LIST, GRIMOIRE_SPELLS, HOUSE_SPELLS, THINGS } from './named-lists.ts';
import { playing } from './player.ts';

const intentOf = ([of, action, given]) => ({ of, action, given });

/** Makes a move from a screen that showed `was`. */
const from = (player, was, intent, by) =>
  player.move({
    start: { kind: 'new', intent: intentOf(intent), seen: { was, by, ifChanged: 'Changed', ifGone: 'Gone' } },
  });

async function expectRefused(player, why, ...move) {
  const before = await player.saved();
  expect((await from(player, ...move)).refusal?.why).toBe(why);
  expect(await player.saved()).toEqual(before);
}

const expectDone = async (...move) => expect((await from(...move)).flow?.state).toBe('latest');

describe.each(EVERY_LIST.filter(({ list }) => !list.byPack))('a form for $sample’s $path', ({ sample, list }) => {
  async function leftOpen() {
    const here = await playing(sample);
    const was = await list.add(here, 'Original');
    return { here, there: here.reload(), was, seen: list.seen(was) };
  }

  test('is refused after an edit in another tab', async () => {
    const { here, there, was, seen } = await leftOpen();
    await there.does(...list.edit(was, { name: 'Newer' }));
    await expectRefused(here, 'Changed', seen, list.edit(was, { name: 'Stale' }));
    // A thing is thrown away from its page, and not from its form.
    if (list !== THINGS) await expectRefused(here, 'Changed', seen, list.remove(was));
  });

  test('is refused after a removal in another tab, though another has taken the name', async () => {
    const { here, there, was, seen } = await leftOpen();
    await there.does(...list.remove(was));
    await list.add(there, 'Original');
    await expectRefused(here, 'Gone', seen, list.edit(was, { name: 'Stale' }));
    expect((await here.tries(...list.edit(was, { name: 'Stale' }))).refusal.why).toContain('no longer');
  });

  test('is saved if only something else has changed', async () => {
    const { here, there, was, seen } = await leftOpen();
    await list.add(there, 'Another');
    await here.adjust((await here.status()).pools[0].id, -1);
    await expectDone(here, seen, list.edit(was, { name: 'Edited' }));
    expect(list.in(await there.sorcerer()).slice(-2)).toMatchObject([{ name: 'Edited' }, { name: 'Another' }]);
  });
});

test('a form for one of the book’s spells is saved once, and then refused', async () => {
  const here = await playing('Tim');
  const { SPELLS } = await import('../../src/traditions/law-and-chaos/rules/book/index.ts');
  const was = SPELLS.find(({ id }) => id === 'fire-bolt');
  await expectDone(here.reload(), was, HOUSE_SPELLS.edit(was, { difficulty: 50 }));
  await expectRefused(here, 'Changed', was, HOUSE_SPELLS.edit(was, { summary: 'Stale' }));
});

test('an hour with the grimoire is refused after another tab has changed what is in mind', async () => {
  const here = await playing('Sangor');
  const { id } = await GRIMOIRE_SPELLS.find(here, 'Fire/Frost');
  await expectDone(here.reload(), [3], ['grimoire', 'memorise', [{ id, levels: 1 }]]);
  await expectRefused(here, 'Changed', [3], ['grimoire', 'memorise', [{ id, levels: 2 }]]);
});

test('notes are refused after another tab has written some', async () => {
  const here = await playing('Tim');
  const was = await here.view('common', 'notes', null);
  await expectDone(here.reload(), was, ['common', 'setNotes', { notes: 'A torc' }]);
  await expectRefused(here, 'Changed', was, ['common', 'setNotes', { notes: 'A rope' }]);
});

test('two tabs cannot both move on from one round', async () => {
  const here = await playing('Tim');
  await here.does('fight', 'start', null);
  await expectDone(here.reload(), 1, ['fight', 'nextRound', null]);
  await expectRefused(here, 'Changed', 1, ['fight', 'nextRound', null]);
});

const stat = (of, name) => (value) => [of, 'setStat', { stat: name, value }];
const rune = (of, id) => (skill) => [of, 'setRune', { rune: id, skill }];
const rated = (id) => (value) => ['runecraft', 'setRune', { rune: id, rating: { by: 'level', value } }];
const armour =
  (...where) =>
  (points) => ['common', 'setArmour', { where, points }];

describe.each([
  ['POW', 'Tim', stat('d100', 'POW'), 16, stat('d100', 'INT')(12)],
  ['a rune, below one that is removed', 'Tim', rune('law-and-chaos', 'man'), 50, rune('law-and-chaos', 'fire')(0)],
  ['a rune that was blank', 'Ysolde', rune('sentences', 'water'), 0, rune('sentences', 'earth')(30)],
  ['armour in two places', 'Tim', armour('head', 'chest'), 0, armour('abdomen')(3)],
  ['a rune’s level', 'Brynja', rated('fire'), 15, stat('gurps', 'IQ')(15)],
])('the field for %s', (_, sample, save, shown, unrelated) => {
  async function halfTyped() {
    const here = await playing(sample);
    const by = intentOf(save(shown));
    return { here, there: here.reload(), move: [await here.api.replacedBy(await here.command(), by), save(9), by] };
  }

  test('is refused after another tab has changed it', async () => {
    const { here, there, move } = await halfTyped();
    await there.does(...save(11));
    await expectRefused(here, 'Changed', ...move);
  });

  test('is saved after another field and a pool have changed', async () => {
    const { here, there, move } = await halfTyped();
    await there.does(...unrelated);
    await here.adjust((await here.status()).pools[0].id, -1);
    await expectDone(here, ...move);
  });
});

test('Tim’s POW does not land on Ysolde when another tab has put her in play', async () => {
  const here = await playing('Tim');
  const forTim = await here.command();
  const there = here.reload();
  const { slot } = (await there.api.shelf()).find(({ name }) => name.startsWith('Ysolde'));
  await there.api.putInPlay(await there.command(), slot);
  const intent = { of: 'd100', action: 'setStat', given: { stat: 'POW', value: 18 } };
  expect((await here.api.play(forTim, { start: { kind: 'new', intent } })).refusal.why).toContain('Another tab');
  expect((await there.figures()).POW).toBe(14);
});
