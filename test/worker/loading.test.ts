import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../src/formats/versions.ts';
import { TRADITIONS } from '../../src/worker/traditions.ts';
import { holding, putInPlay, recordsOf } from '../formats/released.ts';
import { rulebook } from '../rulebook.ts';
import { carryOut, FEATURES, givenFor } from './features.ts';
import { bringIn, tab, withSample, withTim } from './phone.ts';

const CODE = [
  ...MIGRATIONS,
  ...rulebook.modules.values(),
  ...TRADITIONS.flatMap((each) => [each, each.game]).map((each) => each.sheetText),
].filter(Boolean);

// A download takes longer than a transaction stays open.
for (const code of CODE) {
  const { load } = code;
  code.load = async () => code.loaded ?? new Promise((done) => setTimeout(done, 2)).then(load);
}

/** A new worker on the same storage, which has loaded nothing yet. */
function launch(phone) {
  for (const code of CODE) code.loaded = undefined;
  return phone.reload();
}

const traditionsLoaded = () => TRADITIONS.filter(({ rules }) => rules.loaded).map(({ id }) => id);

test('the status waits for no rules, and the Cast list only for those of the sorcerer in play', async () => {
  const { api } = launch(await withSample('Sangor', { traditions: TRADITIONS }));
  await api.status();
  expect(CODE.filter((code) => code.loaded)).toEqual([]);
  await api.castList('', 10);
  expect(traditionsLoaded()).toEqual(['grimoire']);
});

test.each(Object.keys(FEATURES))('for %s, any view or action can be the first thing after a launch', async (name) => {
  const phone = await withSample(name);
  for (const [of, what, wanted] of FEATURES[name]) {
    const given = await givenFor(wanted, phone.inMemory);
    if (what in (await rulebook.modules.get(of).load()).views)
      expect(await launch(phone).api.view(of, what, given), `${of} ${what}`).toBeTruthy();
    else {
      const { flow } = await carryOut(launch(phone).move, { of, action: what, given });
      expect(flow?.state, `${of} ${what}`).toBe('latest');
      expect(await launch(phone).api.castList('a', 1000), `${of} ${what}`).toBeTruthy();
    }
  }
});

test('an open action is still asking after a launch', async () => {
  const phone = await withTim();
  await phone.cast('fire-bolt', 'effect=10', 100);
  expect((await launch(phone).status()).open.state).toBe('asking');
});

test('a save in an older format opens after a launch', async () => {
  const phone = await holding(recordsOf('shelf'));
  const { name } = await phone.status();
  expect((await launch(phone).status()).name).toBe(name);
  expect((await (await putInPlay(launch(phone), 'Sangor')).status()).name).toBe('Sangor');
});

test('a tab follows when another puts a sorcerer of another tradition in play', async () => {
  const phone = await withTim();
  const other = phone.reload();
  await putInPlay(other, (await other.api.shelf()).find(({ name }) => name.startsWith('Ysolde')).name);
  for (const code of CODE) code.loaded = undefined;
  expect((await phone.api.castList('', 10)).groups).not.toEqual([]);
});

test('commands that are sent while the rules load keep their order', async () => {
  const phone = await withTim();
  const [{ slot }, mp] = [await phone.status(), await phone.mp()];
  const { api } = launch(phone);
  const spend = (by) =>
    api.play(
      { id: `spend${by}`, slot },
      { start: { kind: 'new', intent: { of: 'common', action: 'adjust', given: { pool: 'mp', by: -by } } } },
    );
  const results = await Promise.all([1, 2, 3].map(spend));
  expect(results.map(({ status }) => mp - Number(status.playing.pools[0].left))).toEqual([1, 3, 6]);
});

test('a sheet can be written, or read, first thing after a launch', async () => {
  const sheet = await launch(await withSample('Fritz')).api.write('sheet');
  expect((await bringIn(launch(tab()), sheet)).status.playing.traditions).toEqual(['rune-focus']);
});
