import { iphone, withKeyboard } from './iphone.ts';
import { expect, test } from './phone.ts';
import { NOBODY, TOURS, visit } from './tour.ts';

test.use({ userAgent: iphone() });
test.beforeEach(({ page }) => withKeyboard(page));

/** Types in each field under a keyboard. Safari may also slide the view down the page, and does for every other one. */
const underKeyboard = (page) =>
  page.evaluate(async () => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const within = document.querySelector('dialog[open]') ?? document;
    const fields = [...within.querySelectorAll('input:not([type="file"]), textarea:not([readonly])')].filter((each) =>
      each.checkVisibility(),
    );
    const shows = (element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      const { offsetTop, height } = visualViewport;
      return [top + 6, bottom - 6].every(
        (y) =>
          y > offsetTop && y < offsetTop + height && element.contains(document.elementFromPoint((left + right) / 2, y)),
      );
    };
    const faults = [];
    for (const [n, field] of fields.entries()) {
      const name = field.ariaLabel ?? field.labels[0]?.textContent;
      field.focus();
      setView({ height: 300, offsetTop: n % 2 ? 120 : 0 });
      await painted();
      const buttons = [...(field.form ?? within).querySelectorAll('button.main, button.done')];
      if (document.activeElement !== field) faults.push(`${name} lost the focus`);
      if (!shows(field)) faults.push(`${name} is hidden`);
      if (buttons.length && !buttons.some(shows)) faults.push(`${buttons[0].textContent} is hidden at ${name}`);
      // Safari zooms in on smaller text.
      if (Number.parseFloat(getComputedStyle(field).fontSize) < 16) faults.push(`${name} has small text`);
    }
    document.activeElement.blur();
    setView({ height: innerHeight, offsetTop: 0 });
    return { faults, tried: fields.length };
  });

for (const [who, stops] of Object.entries({ nobody: NOBODY, ...TOURS }))
  test(`every form for ${who} keeps its field and main button above the keyboard`, async ({ phone, page }) => {
    test.setTimeout(300_000);
    if (who !== 'nobody') {
      await phone.asTim();
      await phone.as(who);
    }
    let fields = 0;
    for (const stop of stops) {
      await visit(phone, stop);
      await expect(page.locator('.shield')).toBeHidden();
      const { faults, tried } = await underKeyboard(page);
      fields += tried;
      expect.soft(faults, stop.join(' ')).toEqual([]);
    }
    expect(fields).toBeGreaterThan(0);
  });

test('the tabs come back with the view, and zooming in moves nothing', async ({ phone, page }) => {
  const tab = page.getByRole('link', { name: 'Journal' });
  await phone.open('#/new/law-and-chaos');
  await phone.figure('DEX').tap();
  const before = await tab.boundingBox();
  await page.evaluate('setView({ height: 300 })');
  await expect(tab).toBeHidden();
  await page.evaluate('setView({ height: 320, scale: 2 })');
  expect(await tab.boundingBox()).toEqual(before);
});
