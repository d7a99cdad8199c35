import { describe, expect, test } from 'vitest';
import { rawData, withSample } from '../worker/phone.ts';
import { draftAt, playerOf } from '../worker/player.ts';
import { alone, holding, putInPlay, ROUTES, recordsOf, released, SHOWN } from './released.ts';
import { attempt, described, finish, finishedProjects, poolsOn, showing } from './showing.ts';
import { reworded, withoutAdditions } from './wording.ts';

const withoutLinks = (castList) =>
  castList.map(({ heading, rows }) => ({ heading, rows: rows.map(({ link: _, ...row }) => row) }));

/**
 * Format 1 kept an energy or a time that was typed for one cast. Now the spell's own figure returns.
 * It also left Fritz's −1 on all rolls out of the level on his rows, though not out of the roll.
 */
const ONE_OFFS = new Map([
  ['at 14, candle rune: 4 FP, 11 s', 'at 13, candle rune: 2 FP, 11 s'],
  ['at 13, no rune: 1 FP, 1 s', 'at 12, no rune: 1 FP, 1 s'],
  ['at 16, no rune: 2 FP, 1 s', 'at 15, no rune: 2 FP, 1 s'],
  ['at 15, water rune: 1 FP, 7 s', 'at 15, water rune: 1 FP, 22 s'],
]);

const withoutOneOffs = (castList) =>
  castList.map(({ heading, rows }) => ({
    heading,
    rows: rows.map((row) => ({ ...row, note: ONE_OFFS.get(row.note) ?? row.note })),
  }));

/** Format 1 let Sangor work on this with its tradition unticked. Now it waits. */
const waitingIfUnticked = (ending) =>
  ending.project === 'Train Net' && ending.lines.includes('Net goes from 0% to 18%.')
    ? { project: ending.project, minutes: ending.minutes, refused: expect.stringContaining('does not practise') }
    : ending;

const figuresIn = ({ castings, figure, arithmetic, cost, refusals }) => ({
  chances: (castings ?? [{ figure, arithmetic }]).map((each) => [each.figure, each.arithmetic]),
  cost,
  refusals: refusals.map(({ why }) => why),
});

describe.each(Object.entries(ROUTES))('a shelf that is %s', (_, open) => {
  test('has everyone where they stood', async () => {
    const rows = await (await open('shelf')).api.shelf();
    expect(rows.map(({ name, standing, inPlay }) => [name, standing, inPlay]).sort()).toEqual(
      Object.entries(SHOWN.sorcerers)
        .map(([name, { standing, inPlay }]) => [name, standing, inPlay])
        .sort(),
    );
  });

  test.each(Object.entries(SHOWN.sorcerers))('shows %s as before', async (name, shown) => {
    const { standing: _, inPlay: __, finished, endAdventure, castList, ...rest } = shown;
    const phone = await putInPlay(await open('shelf'), name);
    const { castList: rows, ...now } = await showing(phone);
    expect(withoutAdditions(now)).toEqual(rest);
    expect(withoutAdditions(withoutLinks(rows))).toEqual(reworded(withoutLinks(withoutOneOffs(castList))));
    expect(withoutAdditions(await finishedProjects(phone, finished))).toEqual(
      reworded(finished).map(waitingIfUnticked),
    );
    if (endAdventure)
      expect(await attempt(phone, { of: 'd100', action: 'endAdventure', given: null }, endAdventure.answers)).toEqual(
        reworded(endAdventure),
      );
  });
});

test.each(Object.entries(SHOWN.sorcerers))('the old links of %s open the same drafts', async (name, shown) => {
  const player = playerOf(await putInPlay(await holding(recordsOf('shelf')), name));
  const rows = withoutAdditions(await player.rows());
  for (const { name, note, link } of shown.castList.flatMap(({ rows }) => rows)) {
    // Format 1 still paid Protection from a staff that was gone, and refused that link too.
    if (!draftAt(link) || ONE_OFFS.has(note) || link.includes('pay=store-2')) continue;
    const row = rows.find((each) => each.name === name && each.note === reworded(note));
    const [old, now] = [await player.opens(link), await player.opens(row.link)];
    expect(figuresIn(old), link).toEqual(figuresIn(now));
  }
});

describe.each(Object.entries(SHOWN.open))('%s', (file, { sorcerer, question, poolsAfter, ...ending }) => {
  const name = file.replace('.raw.json', '');
  const routes = Object.entries(ROUTES).filter(([route]) => name === 'open-correction' || !route.includes('backup'));
  test.each(routes)('carries on from its question when %s', async (_, open) => {
    const phone = await open(name);
    const status = await phone.status();
    expect([status.name, status.open.question?.label]).toEqual([sorcerer, question]);
    expect(withoutAdditions(await finish(phone, status.open, ending.answers))).toEqual(reworded(ending));
    const rested = (pool) =>
      name === 'open-last-sitting' && pool.name === 'Strike rank' ? { ...pool, left: pool.most } : pool;
    expect(await poolsOn(phone.reload())).toEqual(poolsAfter.map(rested));
  });
});

test.each(['pack.json', 'pack.code.txt'])('%s offers each sample what it did', async (file) => {
  for (const [name, shown] of Object.entries(SHOWN.pack)) {
    const { seen } = await (await withSample(name)).api.examine(released(file), {});
    // A switch now gives its old setting too, and a spell that Sangor knows is changed rather than added.
    const changes = seen.changes.map((change) =>
      change
        .replace(/^Changes (Fire\/Frost):.*/, 'Adds $1')
        .replace(/: [^:]* → /, ': ')
        .replace(' (a rune)', ''),
    );
    expect({ ...seen, changes: changes.sort() }).toMatchObject({ ...shown, changes: shown.changes.toSorted() });
  }
});

test.each(Object.entries(SHOWN.codes))(
  '%s is read as it was, and can be taken',
  async (file, { from, title, notes }) => {
    const fritz = playerOf(await withSample('Fritz'));
    const { gift } = await fritz.api.giftIn(released(file));
    expect([gift.giving.from, described(gift)]).toEqual([from, { title, notes }]);
    await fritz.does('satchel', 'take', gift.giving);
    expect((await showing(fritz.reload())).satchel.things).toContainEqual({ title, notes });
  },
);

describe('the records from before the migration', () => {
  async function migrated() {
    const phone = await putInPlay(await holding(recordsOf('shelf')), 'Tim the Enchanter');
    const { slot } = await phone.status();
    await phone.adjust('mp', -1);
    return { phone, slot };
  }

  test('are kept as they were', async () => {
    const { phone, slot } = await migrated();
    const { records } = await rawData(phone);
    const old = recordsOf('shelf').filter(([key]) => key[0] === slot && ['head', 'part'].includes(key[1]));
    expect(old).toHaveLength(8);
    for (const [key, value] of old) expect(records).toContainEqual([['format', 1, key], value]);
  });

  test('bring the sorcerer back if the save and its snapshot are both spoilt', async () => {
    const { phone, slot } = await migrated();
    await phone.transact('readwrite', async ({ put }) => {
      put([slot, 'part', 'sheet'], 'spoilt');
      put(['snapshot', [slot, 'part', 'sheet']], 'spoilt');
    });
    const later = phone.reload();
    await later.api.recover(await later.command());
    expect((await showing(later)).sheet).toBe(SHOWN.sorcerers['Tim the Enchanter'].sheet);
  });
});

test('a save that was made before 1970 opens', async () => {
  const phone = await alone('Sangor', (_, head) => Object.assign(head, { lastPlayed: -86_400_000 }));
  expect(await poolsOn(phone)).toEqual(SHOWN.sorcerers.Sangor.pools);
});

test('cancelling a correction that was left open sets aside only its own dice', async () => {
  const phone = await holding(recordsOf('open-correction'));
  const { flow } = await phone.api.abandon(await phone.command());
  expect(flow.struck.map(({ total }) => total)).toEqual([81, 79]);
});
