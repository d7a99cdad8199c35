import { listStored } from '../stored-list.ts';
import { launch, launchToDraft } from './stopwatch.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 15);

// Runs in the page, before anything else.
const MILESTONES = `{
  window.reached = {};
  const mark = (what) => { reached[what] ??= performance.now(); };
  window.Worker = class extends Worker {
    constructor(...given) {
      mark('the worker is started');
      super(...given);
      this.addEventListener('message', () => mark('the worker is heard'));
    }
    postMessage(...given) {
      mark('the script asks the worker');
      super.postMessage(...given);
    }
  };
  new MutationObserver(() => document.querySelector('a.row, .pad') && mark('it is in the page'))
    .observe(document, { subtree: true, childList: true });
}`;

const withSample = ({ install }, folder) =>
  install(folder, async (page) => {
    await page.getByRole('button', { name: 'Try a sample' }).click();
    await page.locator('a.row').first().waitFor();
    await listStored(page);
  });

/** This build's launches, interleaved with those of another build if its folder is given. */
export async function compareLaunches(phones, against, note) {
  const { context, floor } = phones;
  const builds = { 'this build': await withSample(phones, 'dist') };
  if (against) builds[against] = await withSample(phones, against);
  const time = async (url, ready) => {
    const { page, ms } = await launch(context, url, ready);
    await page.close();
    return ms;
  };
  for (let round = 0; round < ROUNDS; round++)
    for (const [build, url] of Object.entries(builds)) {
      note('the floor', build, await time(floor, 'button'));
      note('the Cast list', build, await time(url, 'a.row'));
      note('a search, which is never stored', build, await time(`${url}#/?q=fire`, 'a.row'));
      note('the fumble pad', build, await time(`${url}#/fumble/law`, '.pad'));
      note('a draft, tapped at first sight', build, await launchToDraft(context, url));
    }
}

/** Where the time goes in each kind of launch. */
export async function profileLaunch(phones, note) {
  const url = await withSample(phones, 'dist');
  await phones.context.addInitScript(MILESTONES);
  for (const [kind, link, ready] of [
    ['Cast list', '', 'a.row'],
    ['fumble pad', '#/fumble/law', '.pad'],
  ])
    for (let round = 0; round < ROUNDS; round++) {
      const { page, ms } = await launch(phones.context, url + link, ready);
      for (const [step, when] of Object.entries(await page.evaluate('reached'))) note(step, kind, when);
      note('it is painted', kind, ms);
      await page.close();
    }
}
