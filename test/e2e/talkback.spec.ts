import { expect, test } from './phone.ts';

test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36' });

test('TalkBack’s click, though it has a detail, counts once, keeps the focus and covers nothing', async ({
  phone,
  page,
}) => {
  const press = (name) =>
    phone.button(name).evaluate((button) => {
      button.focus();
      const click = { bubbles: true, cancelable: true, pointerType: 'touch', detail: 1, buttons: 1 };
      button.dispatchEvent(new PointerEvent('click', click));
      return document.querySelector('.shield') !== null;
    });
  await phone.asTim();
  await phone.open('#/cast/fire-bolt?with=chaos');
  await expect(page.locator('.shield')).toBeHidden();
  await press('Use Law');
  await expect(phone.button('Use Law')).toBeHidden();
  await expect(page.locator('main :focus')).toBeAttached();
  await press('More Range');
  await expect(page).toHaveURL(/range=2/);
  expect(await press('Chance'), 'a spot is covered').toBe(false);
  await expect(page.getByRole('dialog')).toBeVisible();
});
