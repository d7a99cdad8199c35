import { describe, expect, test } from 'vitest';
import { EVERY_LIST, GRIMOIRE_SPELLS, HOUSE_SPELLS, THINGS } from './named-lists.ts';
import { playing } from './player.ts';

async function expectRefused(player, intent, why) {
  const before = await player.saved();
  expect((await player.tries(...intent)).refusal?.why).toMatch(why);
  expect(await player.saved()).toEqual(before);
}

describe.each(EVERY_LIST.filter(({ list }) => !list.byPack))('a form for $sample’s $path', ({ sample, list }) => {
  async function leftOpen() {
    const here = await playing(sample);
    return { here, there: here.reload(), was: await list.add(here, 'Original') };
  }

  test('is refused after an edit in another tab', async () => {
    const { here, there, was } = await leftOpen();
    await there.does(...list.edit(was, { name: 'Newer' }));
    await expectRefused(here, list.edit(was, { name: 'Stale' }), /has changed/);
    // A thing is thrown away from its page, and not from its form.
    if (list !== THINGS) await expectRefused(here, list.remove(was), /has changed/);
  });

  test('is refused after a removal in another tab, though another has taken the name', async () => {
    const { here, there, was } = await leftOpen();
    await there.does(...list.remove(was));
    await list.add(there, 'Original');
    await expectRefused(here, list.edit(was, { name: 'Stale' }), /has been removed|no longer/);
  });

  test('is saved if only something else has changed', async () => {
    const { here, there, was } = await leftOpen();
    await list.add(there, 'Another');
    await here.does(...list.edit(was, { name: 'Edited' }));
    expect(list.in(await there.sorcerer()).slice(-2)).toMatchObject([{ name: 'Edited' }, { name: 'Another' }]);
  });
});

test('a form for one of the book’s spells is refused after another tab has changed it', async () => {
  const here = await playing('Tim');
  const { SPELLS } = await import('../../src/traditions/law-and-chaos/rules/book/index.ts');
  const was = SPELLS.find(({ id }) => id === 'fire-bolt');
  await here.reload().does(...HOUSE_SPELLS.edit(was, { difficulty: 50 }));
  await expectRefused(here, HOUSE_SPELLS.edit(was, { summary: 'Stale' }), /has changed/);
});

test('an hour with the grimoire is refused after another tab has changed what is in mind', async () => {
  const here = await playing('Sangor');
  const { id } = await GRIMOIRE_SPELLS.find(here, 'Fire/Frost');
  await here.reload().does('grimoire', 'memorise', [{ id, was: 3, levels: 1 }]);
  await expectRefused(here, ['grimoire', 'memorise', [{ id, was: 3, levels: 2 }]], /has changed/);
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
