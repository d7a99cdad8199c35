import { afterEach, describe, expect, test } from 'vitest';
import { onDemand } from '../../src/engine/on-demand.ts';
import { MIGRATIONS } from '../../src/formats/versions.ts';
import { rawData, tab, withTim } from '../worker/phone.ts';
import { numbersIn, sheetOf } from './figures.ts';
import { holding, putInPlay, recordsOf, SHOWN } from './released.ts';

test('a kill in the middle of migrating leaves the old save intact, to migrate next time', async () => {
  const old = await putInPlay(await holding(recordsOf('shelf')), 'Sangor');
  const before = await rawData(old);
  const killedAt = (last) => (transact) => (mode, work) =>
    transact(mode, (records) => {
      let puts = 0;
      const put = (key, value) => {
        if (++puts === last) throw new Error('Killed');
        records.put(key, value);
      };
      return work({ ...records, put });
    });
  let last = 1;
  while ((await tab({ name: old.name, wrap: killedAt(last) }).adjust('mp', -1)).unsaved === 'Killed.') {
    expect(await rawData(old)).toEqual(before);
    last++;
  }
  // Seven parts and a head, each with its snapshot and its copy from before.
  expect(last).toBeGreaterThan(24);
  expect(await sheetOf(old.reload())).toEqual(numbersIn(SHOWN.sorcerers.Sangor.sheet));
  expect(await old.reload().mp()).toBe(Number(SHOWN.sorcerers.Sangor.pools[0].left) - 1);
});

describe('with a later format', () => {
  const formats = MIGRATIONS.length;
  afterEach(() => MIGRATIONS.splice(formats));
  // Run twice, it would show.
  const save = ({ sorcerer, ...rest }) => ({
    ...rest,
    sorcerer: { ...sorcerer, sheet: { ...sorcerer.sheet, name: `${sorcerer.sheet.name} II` } },
  });
  const upgrade = () => MIGRATIONS.push(onDemand(async () => ({ save })));

  test('a save passes through each migration once', async () => {
    const phone = await putInPlay(await holding(recordsOf('shelf')), 'Sangor');
    upgrade();
    await phone.reload().adjust('mp', -1);
    expect((await phone.reload().status()).name).toBe('Sangor II');
  });

  test('the earlier version then leaves the save untouched, and says why', async () => {
    upgrade();
    const newer = await withTim();
    MIGRATIONS.pop();
    const [phone, before] = [newer.reload(), await rawData(newer)];
    expect((await phone.api.status()).trouble).toEqual({
      with: 'version',
      why: expect.stringContaining('newer Runehand'),
    });
    for (const [command, why] of [
      ['trySamples', 'newer Runehand'],
      ['recover', 'no snapshot to go back to'],
      ['abandon', 'newer Runehand'],
    ])
      expect((await phone.api[command](await phone.command())).refusal.why).toContain(why);
    expect((await phone.api.backedUp(await phone.command(), 1)).refusal.why).toContain('newer Runehand');
    expect(await rawData(phone)).toEqual(before);
  });
});
