import { cpSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import { expect, test } from '@playwright/test';

/** A real build in which the page, the worker and a lazy screen all differ, and so all have new names. */
async function buildNext(outDir) {
  const { build } = await import('vite');
  const next = () => ({
    name: 'next',
    transform: (code) =>
      code.replace('Tap a sorcerer to put', 'Next: tap to put').replace('The save was interrupted', 'Next'),
    transformIndexHtml: (html) => html.replace('</body>', '<template id="next"></template></body>'),
  });
  await build({ logLevel: 'silent', plugins: [next()], worker: { plugins: () => [next()] }, build: { outDir } });
}

/** Copies the next version to `outDir`. The first test of a run to ask builds it for all. */
export async function nextVersion(outDir) {
  const shared = `${test.info().project.outputDir}/next-version`;
  // Only the call that makes the folder is given its name.
  if (mkdirSync(shared, { recursive: true })) {
    await buildNext(`${shared}/building`);
    renameSync(`${shared}/building`, `${shared}/built`);
  }
  await expect
    .poll(() => existsSync(`${shared}/built`), { message: 'the next version is built', timeout: 60_000 })
    .toBe(true);
  cpSync(`${shared}/built`, outDir, { recursive: true });
  return outDir;
}

export const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((later) => setTimeout(later, 50));
  });
