import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser.ts';
import { checkForUpdate, nextVersion } from './next-version.ts';
import { expect, phoneOn, test } from './phone.ts';

test('it is installable from a sub-path, with its icons and shortcuts', async ({ phone }, { outputDir }) => {
  const context = await chromium.launchPersistentContext(`${outputDir}/profile`, launchOptions);
  const page = await context.newPage();
  await page.goto(phone.server.url);
  await phoneOn(page, phone.server).installed();
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { url, data, errors } = await devtools.send('Page.getAppManifest');
  const { icons, shortcuts } = JSON.parse(data);
  expect([url, errors]).toEqual([`${phone.server.url}manifest.webmanifest`, []]);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  expect(shortcuts.map(({ name }) => name)).toEqual(expect.arrayContaining(['Cast', 'Fumble']));
  for (const { src, sizes } of [...icons, { src: 'apple-touch-icon.png', sizes: '180x180' }]) {
    const png = readFileSync(`dist/${src}`);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await context.close();
});

test('the first visit works offline with no reload', async ({ phone }) => {
  await phone.open();
  await phone.goOffline();
  await phone.tap('Try a sample');
  await phone.follow('Fire Bolt');
  await phone.shows('Chance', '38%');
});

test('an update is offered, waits for an open action, and then reloads every tab', async ({ phone, page, context }, {
  outputDir,
}) => {
  await phone.asTim();
  await phone.installed();
  const other = await context.newPage();
  await other.goto(phone.server.url);
  // A tab that was still launching would go to the open roll.
  await expect(other.getByRole('searchbox')).toBeEnabled();
  await phone.open('#/cast/fire-bolt');
  await phone.tap('Enter my roll', '9', '9');
  phone.server.publish(await nextVersion(`${outputDir}/next`));
  await checkForUpdate(page);
  await expect(other.getByText('Fire Bolt is waiting')).toBeVisible();
  await expect(other.getByRole('button', { name: 'Update' })).toBeHidden();
  await phone.answer('Fumble table', '2', '5');
  await phone.follow('Cast');
  await expect(page.locator('#next')).toHaveCount(0);
  await phone.tap('Update');
  for (const tab of [page, other]) await expect(tab.locator('#next')).toHaveCount(1);
  await phone.shows('Magic points', 11);
  await phone.server.stop();
  await other.goto(`${phone.server.url}#/shelf`);
  await expect(other.getByText('Next: tap to put')).toBeVisible();
});

test('an update whose download is cut leaves the old version starting offline', async ({ phone, page }, {
  outputDir,
}) => {
  await phone.asTim();
  await phone.installed();
  const next = await nextVersion(`${outputDir}/next`);
  rmSync(`${next}/assets/${readdirSync(`${next}/assets`).find((name) => name.startsWith('worker-'))}`);
  phone.server.publish(next);
  await checkForUpdate(page);
  await phone.goOffline();
  await page.reload();
  await phone.shows('Magic points', 16);
  await expect(page.locator('#next')).toHaveCount(0);
});

test('the screen stays awake in play, unless switched off', async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { released: false, release: async () => window.locks-- };
    };
  });
  await phone.asTim();
  await page.waitForFunction(() => window.locks === 1);
  await phone.follow('Sorcerer');
  await phone.follow('More');
  await page.getByRole('switch', { name: 'Keep the screen awake' }).tap();
  await page.waitForFunction(() => window.locks === 0);
  await page.reload();
  await phone.tap('Fatigue');
  expect(await page.evaluate(() => window.locks)).toBe(0);
});
