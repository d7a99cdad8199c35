import { build } from 'vite';

/** A real build in which the page, the worker and a lazy screen all differ, and so all have new names. */
export async function nextVersion(outDir) {
  const next = () => ({
    name: 'next',
    transform: (code) =>
      code.replace('Tap a sorcerer to put', 'Next: tap to put').replace('The save was interrupted', 'Next'),
    transformIndexHtml: (html) => html.replace('</body>', '<template id="next"></template></body>'),
  });
  await build({ logLevel: 'silent', plugins: [next()], worker: { plugins: () => [next()] }, build: { outDir } });
  return outDir;
}

export const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((later) => setTimeout(later, 50));
  });
