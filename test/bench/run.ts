// The method is in docs/speed.md. `npm run bench -- taps worker` runs only those parts.
import { OVER_LIMITS } from '../fuzz/over-limits.ts';
import { bringIn, tab } from '../worker/table.ts';
import { openPhones } from './phones.ts';
import { CASTS, timeCast, timeFumble, timeScreens } from './screens.ts';
import { launch, median, timeTouch } from './stopwatch.ts';
import { castOften, heapOf, timeWorker } from './worker.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const NAMES = process.env.NAMES?.split(',') ?? Object.keys(CASTS);

let figures = {};
function note(row, column, value) {
  figures[row] ??= {};
  figures[row][column] = [...(figures[row][column] ?? []), value];
}

function print(title, show = (value) => Number(value.toFixed(1))) {
  const cells = (row, columns) =>
    Object.entries(columns).map(([column, values]) => [column, show(median(values), row)]);
  console.log(title);
  console.table(
    Object.fromEntries(Object.entries(figures).map(([row, columns]) => [row, Object.fromEntries(cells(row, columns))])),
  );
  figures = {};
}

const { context, floor, apps, withSorcerer, close } = await openPhones(note);
print('Backup and restore');

async function forEachSorcerer(work) {
  for (const name of NAMES)
    for (const [size, url] of Object.entries(apps)) await work(await withSorcerer(url, name), { name, size, url });
}

const PARTS = {
  async taps() {
    const floors = { launch: [], tap: [] };
    for (let round = 0; round < ROUNDS; round++)
      await forEachSorcerer(async (seated, { name, size, url }) => {
        await seated.page.close();
        const { page, ms } = await launch(context, floor, 'button');
        floors.launch.push(ms);
        floors.tap.push(await timeTouch(page, () => page.locator('button').tap(), 'output'));
        await page.close();
        const noteBoth = (what, value) => {
          for (const row of [what, `${what}: ${name}`]) note(row, size, value);
        };
        await timeCast(context, url, name, noteBoth);
        if (name === 'Tim') await timeFumble(context, url, (what, value) => note(what, size, value));
      });
    figures = Object.fromEntries(Object.entries(figures).sort(([a], [b]) => a.localeCompare(b)));
    const [launching, tapping] = [median(floors.launch), median(floors.tap)];
    print(
      `Slowed 4×. Floor: launch ${launching.toFixed(0)} ms, tap ${tapping.toFixed(1)} ms`,
      (ms, row) => `${ms.toFixed(0)} ms, ${(ms / (row.startsWith('launch') ? launching : tapping)).toFixed(2)}×`,
    );
  },
  async screens() {
    await forEachSorcerer(async ({ page }, { name, size, url }) => {
      await page.close();
      await timeScreens(context, url, name, (link, ms) => note(`${name} ${link}`, size, ms));
    });
    print('First showing of each screen, slowed 4×, ms', Math.round);
  },
  async worker() {
    await forEachSorcerer(async (seated, { name, size }) => {
      await timeWorker(seated, name, (what, ms) => note(`${name}: ${what}`, size, ms));
      await seated.page.close();
    });
    print('Through the worker, ms');
  },
  async heap() {
    const { page } = await withSorcerer(apps.veteran, 'Tim');
    await page.reload();
    await castOften(page, 10);
    note('after 10 casts', 'veteran', await heapOf(page));
    await castOften(page, 1000);
    note('after 1,000 more', 'veteran', await heapOf(page));
    await page.close();
    print('Heap, page and worker, MB', (mb) => Number(mb.toFixed(2)));
  },
  async limits() {
    for (const [name, [make]] of Object.entries(OVER_LIMITS)) {
      const [phone, text] = [tab(), await make()];
      const began = performance.now();
      await bringIn(phone, text);
      note(name, 'refused in', performance.now() - began);
    }
    print('Input past a limit, in Node with a 512 MB heap, ms', Math.round);
  },
};

for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[part]();
await close();
