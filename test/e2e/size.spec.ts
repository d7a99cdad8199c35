import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './phone.ts';

const kB = (files) =>
  [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;

test('everything precached is within 400 kB, gzipped', () => {
  const files = [...readFileSync('dist/sw.js', 'utf8').matchAll(/url:"([^"]+)"/g)].map(([, file]) => file);

  expect(files.length).toBeGreaterThan(20);
  console.log(`Precached: ${kB([...files, 'sw.js'])} kB`);
  expect(kB([...files, 'sw.js'])).toBeLessThanOrEqual(400);
});

test('no other file imports the worker’s entry file, which WebKit would then run twice', () => {
  const scripts = readdirSync('dist/assets').filter((name) => name.endsWith('.js'));
  const entries = scripts.filter((name) => name.startsWith('worker-'));
  expect(entries).toHaveLength(1);
  expect(readFileSync('dist/index.html', 'utf8')).toContain(`./assets/${entries[0]}`);

  const importersOf = (file) =>
    scripts.filter((name) =>
      new RegExp(`(from|import)\\s*\\(?.\\./${file}`).test(readFileSync(`dist/assets/${name}`, 'utf8')),
    );
  expect(importersOf('core-'), 'the search finds imports').toContain(entries[0]);
  expect(importersOf(entries[0])).toEqual([]);
});

for (const name of ['Tim', 'Ysolde', 'Sangor', 'Brynja', 'Fritz'])
  test(`the Cast list of ${name} needs at most 80 kB, gzipped`, async ({ phone, page, context }) => {
    await page.addInitScript('delete Navigator.prototype.serviceWorker');
    await phone.asTim();
    await phone.as(name);
    await page.goto('about:blank');
    // With no timers, nothing is loaded ahead for later screens.
    await page.addInitScript(
      'const soon = setTimeout; window.setTimeout = (work, ms) => (ms > 100 ? 0 : soon(work, ms))',
    );
    // A stored list would need nothing but the page.
    await page.addInitScript("indexedDB.deleteDatabase('runehand-list')");
    const files = [];
    await context.route('**', (route) => {
      files.push(route.request().url().slice(phone.server.url.length) || 'index.html');
      return route.continue();
    });
    await phone.open();
    await expect(page.getByRole('searchbox')).toBeVisible();

    expect(files.join()).toMatch(/worker.*castables/);
    console.log(`First screen, ${name}: ${kB(files)} kB`);
    expect(kB(files)).toBeLessThanOrEqual(80);
  });
