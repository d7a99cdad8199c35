import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from './stopwatch.ts';

// Runs in the page, before anything else.
const MILESTONES = `{
  window.reached = {};
  const mark = (what) => { reached[what] ??= performance.now(); };
  window.Worker = class extends Worker {
    constructor(...given) {
      mark('the first line runs');
      super(...given);
      this.addEventListener('message', () => mark('the worker is heard'));
    }
    postMessage(...given) {
      mark('the script asks the worker');
      super.postMessage(...given);
    }
  };
  new MutationObserver(() => document.querySelector('a.row') && mark('the list is in the page'))
    .observe(document, { subtree: true, childList: true });
}`;

/** The same screen as plain HTML with no script at all, served as the floor is: the least that it could take. */
async function stillCopy({ context, scratch, install }, url) {
  const { page } = await launch(context, url, 'a.row');
  const html = (await page.content()).replace(/<(script.*?<\/script|link[^>]*|meta http-equiv[^>]*)>/gs, '');
  await page.close();
  const folder = join(scratch, 'still');
  cpSync('test/bench/floor', folder, { recursive: true });
  const register = "<script>navigator.serviceWorker.controller || navigator.serviceWorker.register('sw.js')</script>";
  writeFileSync(join(folder, 'index.html'), html + register);
  return install(folder);
}

/** Where a launch's time goes, for the first sample. */
export async function profileLaunch(phones, note) {
  const { context, floor, apps } = phones;
  const [url] = Object.values(apps);
  const still = await stillCopy(phones, url);
  await context.addInitScript(MILESTONES);
  for (let round = 0; round < 15; round++)
    for (const [what, at, ready] of [
      ['the floor is painted', floor, 'button'],
      ['a still copy is painted', still, 'a.row'],
      ['the list is painted', url, 'a.row'],
    ]) {
      const { page, ms } = await launch(context, at, ready);
      if (at === url) for (const [step, when] of Object.entries(await page.evaluate('reached'))) note(step, when);
      note(what, ms);
      await page.close();
    }
}
