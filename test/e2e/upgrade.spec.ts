import { readFileSync } from 'node:fs';
import { expect, test } from './phone.ts';

const released = (name) => JSON.parse(readFileSync(`test/formats/released/1/${name}`, 'utf8'));
const { records } = released('shelf.raw.json');
const { sorcerers: shown } = released('shown.json');

/** Replaces the database with these records, from a page of the same origin that is not the app. */
async function plant({ page, open }, records) {
  await open('icon.svg');
  await page.evaluate(`new Promise((done, failed) => {
    const opening = indexedDB.open('runehand');
    opening.onsuccess = () => {
      const store = opening.result.transaction('keyval', 'readwrite').objectStore('keyval');
      store.clear();
      for (const [key, value] of ${JSON.stringify(records)}) store.put(value, key);
      store.transaction.oncomplete = () => done();
      store.transaction.onabort = failed;
    };
  })`);
}

// For each tradition: who casts, from which row of the Cast list, with which dice, and what pays.
const CASTS = [
  ['Tim the Enchanter', 'Circle of Fire', ['3', '0'], 'Magic points'],
  ['Ysolde of Nolos', 'Hearth Wall', ['3', '0'], 'Magic points'],
  ['Sangor', 'Fire/Frost', ['3', '0'], 'Magic points'],
  ['Brynja Stonehand', 'Star Shot', ['9'], 'Fatigue'],
  ['Fritz', 'Deflect', ['9'], 'Fatigue'],
];

for (const [who, spell, dice, pool] of CASTS)
  test(`${who} opens offline from a format 1 database, as before, and casts`, async ({ phone, page }) => {
    await phone.open();
    await phone.goOffline();
    await plant(phone, records);
    await phone.open();
    await phone.says('Choking Cloud');
    await phone.as(who);

    const { pools, time, castList } = shown[who];
    const { left, most } = pools.find(({ name }) => name === pool);
    await phone.shows(pool, `${left}/${most}`);
    await phone.shows('Game time', time);
    const rows = castList.flatMap(({ rows }) => rows);
    for (const { name, figure } of [...castList[0].rows, rows.find(({ name }) => name === spell)])
      await expect(page.locator('a.row', { hasText: name }).first()).toContainText(figure);

    await page.locator('a.row', { hasText: spell }).first().tap();
    await phone.tap('Enter my roll', ...dice);
    await phone.shows('Result', 'Success');
    const after = await page.locator('.top').textContent();
    await page.reload();
    await phone.shows('Result', 'Success');
    await expect(page.locator('.top')).toHaveText(after);
    await phone.tap('Undo');
    await expect(page.locator('.top')).not.toHaveText(after);
    await phone.shows(pool, `${left}/${most}`);
  });
