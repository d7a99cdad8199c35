// Draws the PNG icons from public/icon.svg, and the README's and the manifest's screenshots from the built app.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions, PHONE } from './browser.ts';
import { serve } from './server.ts';

const browser = await chromium.launch(launchOptions);
const easel = await browser.newPage();

const icon = readFileSync('public/icon.svg', 'utf8');
for (const [name, size, ground] of [
  ['icon-192', 192, 'none'],
  ['icon-512', 512, 'none'],
  ['icon-maskable', 512, '#15161b'],
  ['apple-touch-icon', 180, '#15161b'],
]) {
  await easel.setViewportSize({ width: size, height: size });
  await easel.setContent(
    `<body style="margin:0;background:${ground}">${icon.replace('<svg', '<svg style="display:block"')}`,
  );
  await easel.screenshot({ path: `public/${name}.png`, omitBackground: true });
}

const server = await serve();
const page = await browser.newPage({ ...PHONE, viewport: { width: 360, height: 720 }, colorScheme: 'dark' });
const tap = (name) => page.getByRole('button', { name, exact: true }).click();
const shots = [];
async function shoot(name, link) {
  if (link) await page.goto(server.url + link);
  await page.waitForTimeout(600);
  shots.push((await page.screenshot({ path: `public/screenshots/${name}.png` })).toString('base64'));
}
await page.goto(server.url);
await tap('Try a sample');
await page.emulateMedia({ colorScheme: 'light' });
await shoot('sheet', '#/sorcerer');
await page.emulateMedia({ colorScheme: 'dark' });
await shoot('cast', '#/');
await shoot('draft', '#/cast/fire-bolt?with=law&effect=10&range=2&on=Broo chief&armour=3&pow=14');
for (const name of ['Enter my roll', '3', '4', '9', '12', '2', '0']) {
  await tap(name);
  // Or the next tap could land on this question’s pad.
  await page.waitForTimeout(500);
}
await shoot('result');

await easel.setViewportSize({ width: 1500, height: 744 });
const frames = [...shots.slice(1), shots[0]].map(
  (shot) => `<img style="border-radius:20px" src="data:image/png;base64,${shot}">`,
);
await easel.setContent(`<body style="margin:12px;display:flex;gap:12px;background:#000">${frames.join('')}`);
await easel.screenshot({ path: 'docs/screens.png' });
await browser.close();
await server.stop();
