// Launch and tap times beside a one-button page. The method is in docs/speed.md.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions, PHONE } from '../browser.ts';
import { serve } from '../server.ts';
import { campaign, SIZES } from './campaign.ts';
import { launch, median, timeTouch } from './stopwatch.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 9);
const scratch = mkdtempSync(join(tmpdir(), 'runehand-bench-'));
const context = await chromium.launchPersistentContext(join(scratch, 'profile'), {
  ...launchOptions,
  ...PHONE,
  viewport: { width: 390, height: 844 },
});

/** Each gets its own port, and so its own storage. Its server is stopped before anything is timed. */
async function install(folder, prepare) {
  const server = await serve(folder);
  const page = await context.newPage();
  await page.goto(server.url);
  await page.waitForFunction('navigator.serviceWorker.controller');
  await prepare?.(page, server.url);
  await page.close();
  await server.stop();
  return server.url;
}

const restoring = (scale) => async (page, url) => {
  const file = join(scratch, 'backup.json');
  writeFileSync(file, await campaign(scale));
  await page.goto(`${url}#/backup`);
  await page.getByLabel('Open a file').setInputFiles(file);
  await page.getByRole('button', { name: 'Restore', exact: true }).click({ timeout: 120_000 });
  await page.locator('a.row').first().waitFor({ timeout: 120_000 });
};

const floor = await install('test/bench/floor');
const apps = {};
for (const [size, scale] of Object.entries(SIZES)) apps[size] = await install('dist', restoring(scale));

const times = {};
function note(what, size, ms) {
  times[what] ??= {};
  times[what][size] = [...(times[what][size] ?? []), ms];
}

async function playRound(url, size) {
  const { page, ms } = await launch(context, url, 'a.row');
  const button = (name) => page.getByRole('button', { name, exact: true });
  const time = async (what, control, watched) => note(what, size, await timeTouch(page, () => control.tap(), watched));
  note('launch: Cast list', size, ms);
  note('tap: search key', size, await timeTouch(page, () => page.getByRole('searchbox').press('g'), 'a.row'));
  await time('tap: open a spell', page.locator('a.row', { hasText: 'Guiding Light' }).first(), '.chance');
  await time('tap: stepper', button('More Range'), '[aria-label=Cost]');
  await time('tap: open the pad', button('Enter my roll'), '.pad');
  await button('5').tap();
  await time('tap: saved result', button('0'), '[aria-label=Result]');
  await time('tap: undo', button('Undo'), '.verdict');
  await time('tap: journal', page.getByRole('link', { name: 'Journal' }), '.entry');
  await page.close();
  const fumble = await launch(context, `${url}#/fumble/law`, '.pad');
  note('launch: fumble pad', size, fumble.ms);
  await fumble.page.close();
}

for (let round = 0; round < ROUNDS; round++)
  for (const [size, url] of Object.entries(apps)) {
    const { page, ms } = await launch(context, floor, 'button');
    note('launch', 'floor', ms);
    note('tap', 'floor', await timeTouch(page, () => page.locator('button').tap(), 'output'));
    await page.close();
    await playRound(url, size);
  }
await context.close();
rmSync(scratch, { recursive: true });

const { launch: launches, tap: taps, ...rest } = times;
const floors = { launch: median(launches.floor), tap: median(taps.floor) };
console.log(`Floor: launch ${floors.launch.toFixed(0)} ms, tap ${floors.tap.toFixed(0)} ms. Medians of ${ROUNDS}.`);
const cell = (what, values) =>
  `${median(values).toFixed(0)} ms, ${(median(values) / floors[what.split(':')[0]]).toFixed(2)}×`;
const row = (what, bySize) =>
  Object.fromEntries(Object.entries(bySize).map(([size, values]) => [size, cell(what, values)]));
console.table(Object.fromEntries(Object.entries(rest).map(([what, bySize]) => [what, row(what, bySize)])));
