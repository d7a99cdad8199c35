import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { span } from '../../src/engine/lists.ts';
import { currentFormat, MIGRATIONS } from '../../src/formats/versions.ts';
import { bringIn, rawData, tab, withTim } from './phone.ts';

const released = (name) => readFileSync(`test/formats/released/${name}.json`, 'utf8');

async function withSave(format) {
  const phone = tab();
  await phone.transact('readwrite', async (records) => {
    for (const [key, value] of JSON.parse(released(`${format}/first-evening.raw`)).records) records.put(key, value);
  });
  return phone;
}

describe.each(span(1, currentFormat()))('format %i', (format) => {
  const { shelf } = JSON.parse(released(`${format}/first-evening.backup`));
  const held = async (phone) => JSON.parse(await phone.api.backUp()).shelf;

  test.each(['backup', 'raw'])('a %s imports whole', async (kind) => {
    const phone = tab();
    await bringIn(phone, released(`${format}/first-evening.${kind}`));
    expect(await held(phone)).toMatchObject(shelf);
  });

  test('a save opens whole, at its open fumble', async () => {
    const phone = await withSave(format);
    expect(await held(phone)).toMatchObject(shelf);
    expect((await phone.status()).open.question.label).toBe('Fumble table');
  });
});

describe('with a later format', () => {
  const formats = MIGRATIONS.length;
  afterEach(() => MIGRATIONS.splice(formats));
  // Run twice, it would show.
  const upgrade = () =>
    MIGRATIONS.push(({ sorcerer, ...save }) => ({
      ...save,
      sorcerer: { ...sorcerer, sheet: { ...sorcerer.sheet, name: `${sorcerer.sheet.name} II` } },
    }));

  test('a kill in the middle of migrating leaves the old save intact, to migrate next time', async () => {
    const old = await withTim();
    const before = await rawData(old);
    upgrade();
    const killedAt = (last) => (transact) => (mode, work) =>
      transact(mode, (records) => {
        let puts = 0;
        const put = (key, value) => {
          if (++puts === last) throw new Error('Killed');
          records.put(key, value);
        };
        return work({ ...records, put });
      });
    for (const last of span(1, 18)) {
      expect((await tab({ name: old.name, wrap: killedAt(last) }).adjust('mp', -1)).unsaved).toBe('Killed');
      expect(await rawData(old)).toEqual(before);
    }
    await old.reload().adjust('mp', -1);
    expect([(await old.reload().status()).name, await old.mp()]).toEqual(['Tim the Enchanter II', 15]);
    const names = JSON.parse(await old.reload().api.backUp()).shelf.map(({ sorcerer }) => sorcerer.sheet.name);
    expect(names.filter((name) => /[^I] II$/.test(name))).toHaveLength(5);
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
    for (const command of ['trySamples', 'recover', 'abandon'])
      expect((await phone.api[command](await phone.command())).refusal).toBeDefined();
    expect((await phone.api.backedUp(await phone.command(), 1)).refusal).toBeDefined();
    expect(await rawData(phone)).toEqual(before);
  });
});
