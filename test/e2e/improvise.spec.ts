import { expect, test } from './phone.ts';

test('a spell is made up, cast, and put in the book', async ({ phone, page }) => {
  await phone.asTim();
  await phone.open('#/improvise');
  await phone.tap('Mastery 40');
  await phone.says('Tap a rune for what it acts on.');
  await phone.tap('Fire 75');
  await expect(page.getByRole('link', { name: /Fire Bolt/ })).toBeVisible();
  await phone.fill({ Difficulty: 10 });
  await page.reload();
  await phone.tap('Next');
  await phone.shows('Chance', 30);
  await phone.tap('More Effect');
  await phone.says('at strength 2');
  await phone.tap('More Effect');
  await phone.shows('Cost', 2);
  await phone.tap('Enter my roll');
  await phone.answer('Mastery + Fire', '2', '0');
  await phone.shows('Magic points', 14);
  await phone.follow('Put it in the book');
  await phone.fill({ Name: 'Dancing Flame' });
  await phone.tap('Save the spell');
  await phone.says('Dancing Flame (10)');
});

test('the palette stays in view with three dials', async ({ phone, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await phone.asTim();
  await phone.as('Ysolde');
  await phone.open('#/sentence?runes=fire:1,range:1,duration:1');
  await expect(page.getByRole('group', { name: /^Palette/ })).toBeInViewport({ ratio: 0.99 });
});
