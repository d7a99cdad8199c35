import { expect, test } from './phone.ts';

test('a fumble can be played, undone and looked past by keyboard alone', async ({ phone, page }) => {
  const focused = page.locator(':focus');
  async function press(...names) {
    for (const name of names) {
      const control = page.getByRole('link', { name }).or(phone.button(name)).first();
      await control.waitFor();
      for (let tabs = 0; !(await control.and(focused).count()); tabs++) {
        expect(tabs, `Tabs to reach ${name}`).toBeLessThan(25);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    }
  }
  await phone.open();
  await press('Try a sample');
  await phone.shows('Magic points', 16);
  await phone.installed();
  await press(/^Fire Bolt/, 'Chaos');
  await expect(focused).toHaveText(/^Chaos/);
  await press('Use Law');
  await expect(page.locator('main :focus')).toBeAttached();
  await press('Enter my roll', '9', '9');
  await expect(focused).toHaveText(/^Fumble table/);
  await press('3', '4');
  await phone.says('Double drain');
  await press('Undo');
  await expect(focused).toHaveText('Redo');

  await phone.open('#/');
  await press(/^Out of reach/, /^Show more/, 'Journal');
  await phone.says('undone');
});
