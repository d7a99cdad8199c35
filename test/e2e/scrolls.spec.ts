import { expect, phoneOn, test } from './phone.ts';

async function handOver(phone, count) {
  await phone.asTim();
  await phone.as('Brynja');
  await phone.open('#/satchel/2');
  await phone.tap('Hand over');
  await phone.figure('To whom').fill('Hrolf');
  await phone.figure('How many, of 2').fill(`${count}`);
  await phone.tap(count > 1 ? `Give ${count}` : /^Give/);
  return phone.figure('Link').inputValue();
}

test('a scroll that is rolled is used up, though it is left by a tab', async ({ phone, page }) => {
  const link = await handOver(phone, 1);
  await phone.as('Tim');
  await page.goto(link);
  await phone.tap('Enter my roll', 'Cancel', 'Enter my roll');
  await phone.answer('Rune Lore');
  await page.reload();
  await phone.answer('Rune Lore', '12');
  await phone.shows('Result', 'Failure');
  await phone.tap(/^Rune Lore.*Tap to change/);
  await phone.answer('Rune Lore', '6');
  await phone.shows('Result', 'Success');
  await page.reload();
  await phone.shows('Result', 'Success');
  await phone.follow(/^Journal$/);
  await page.goto(link);
  await phone.says('It is used up.');
  await expect(phone.button(/Keep it|Roll for me/)).toHaveCount(0);
  await phone.tap('See the last roll');
  await phone.shows('Result', 'Success');
  await page.goBack();
  await phone.says('It is used up.');
  await phone.shows('Magic points', 16);
});

test('a fighter who has never seen the app rolls a scroll, and keeps the other', async ({ phone, browser }) => {
  const link = await handOver(phone, 2);
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const hrolf = phoneOn(await context.newPage(), phone.server);
  await hrolf.page.goto(link);
  await expect(hrolf.page.getByText('Wind knocks missiles aside')).toBeVisible();
  await hrolf.tap('More Your Rune Lore', 'More Your Rune Lore');
  await expect(hrolf.figure('Target')).toHaveText('8 or less');
  await hrolf.tap('Enter my roll');
  await hrolf.answer('Rune Lore', '8');
  await expect(hrolf.figure('Result')).toHaveText('Success');
  await expect(hrolf.page.getByText('It costs 5 FP.')).toBeVisible();
  await hrolf.tap('Done', 'Keep it in my satchel');
  await expect(hrolf.page.getByRole('heading', { name: 'Satchel' })).toBeVisible();
  await hrolf.open('#/');
  await expect(hrolf.page.getByRole('link', { name: /Turn Arrows.*1 scroll.* 8 / })).toBeVisible();
  await context.close();
});

test('an area spell is cast at its true cost, counts as on, and is maintained', async ({ phone }) => {
  await phone.asTim();
  await phone.as('Fritz');
  await phone.open('#/spell?spell=Create Fire&radius=3&distance=2');
  await expect(phone.figure('Target')).toHaveText('11 or less');
  await expect(phone.figure('Cost')).toHaveText('6 FP');
  await phone.tap('Enter my roll', '9', 'Done');
  await expect(phone.page.getByText('made by 2, −1 to cast')).toBeVisible();
  await phone.tap('Game time', 'A minute', 'Maintain: 3 FP');
  await expect(phone.figure('Fatigue')).toContainText('1');
});
