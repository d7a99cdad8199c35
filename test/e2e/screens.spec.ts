import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './phone.ts';
import { NOBODY, TOURS, visit } from './tour.ts';

const layoutFaults = (page) =>
  page.evaluate(() => {
    const within = document.querySelector('dialog[open]') ?? document;
    const name = (element) => element.ariaLabel || element.textContent || element.className || element.tagName;
    const small = [...within.querySelectorAll('button, a, input, select, textarea')].filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 47.5;
    });
    const wide = [
      document.documentElement,
      ...document.querySelectorAll('.stage, .scroll, dialog, .top, .tabs'),
    ].filter((box) => box.scrollWidth > box.clientWidth + 1);
    return [
      ...small.map((control) => `small: ${name(control)}`),
      ...wide.map((box) => `scrolls sideways: ${box.className}`),
    ];
  });

const LOOKS = {
  'dark at 360 px': { colorScheme: 'dark', viewport: { width: 360, height: 640 } },
  'light at 320 px': { colorScheme: 'light', viewport: { width: 320, height: 568 } },
};

for (const [look, options] of Object.entries(LOOKS))
  test.describe(look, () => {
    test.use(options);
    for (const [who, stops] of Object.entries({ nobody: NOBODY, ...TOURS }))
      test(`every screen for ${who} passes axe, with full-size controls, and fits with text at 200%`, async ({
        phone,
        page,
      }) => {
        test.setTimeout(300_000);
        if (who !== 'nobody') {
          await phone.asTim();
          await phone.as(who);
        }
        const textSize = (size) =>
          page.evaluate((to) => document.documentElement.style.setProperty('font-size', to), size);
        for (const stop of stops) {
          await visit(phone, stop);
          const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
          const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
          faults.push(...(await layoutFaults(page)));
          await textSize('200%');
          faults.push(...(await layoutFaults(page)).map((fault) => `at 200%, ${fault}`));
          await textSize('');
          expect.soft(faults, stop.join(' ')).toEqual([]);
        }
      });
  });

test('at 360 × 640, the main buttons of the longest cast need no scrolling', async ({ phone }) => {
  await phone.asTim();
  await phone.open('#/cast/affix-darkness?with=chaos&2.spell=fire-bolt');
  for (const name of ['Enter my roll', 'Roll for me']) await expect(phone.button(name)).toBeInViewport({ ratio: 1 });
  await expect(phone.figure('Chance')).toBeInViewport();
});
