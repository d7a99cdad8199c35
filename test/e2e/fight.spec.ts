import { expect, test } from './phone.ts';

test('Tim plays a whole fight with the server stopped', async ({ phone, page }) => {
  await phone.asTim();
  await phone.goOffline();
  await page.reload();

  await test.step('a known spell takes 4 taps with real dice', async () => {
    await phone.follow('Guiding Light');
    await phone.tap('Enter my roll', '5', '0');
    await phone.shows('Result', 'Success');
    await phone.shows('Magic points', 15);
  });

  await test.step('Fire Bolt, with damage, location and luck', async () => {
    await phone.follow('Cast');
    await phone.says('10 min left');
    await phone.follow('Fire Bolt');
    await phone.tap('More Range');
    await phone.shows('Cost', 7);
    await phone.tap('Strongest');
    await phone.shows('Cost', 12);
    await phone.shows('Chance', '38%');
    await phone.tap('Enter my roll', '3', '4', 'Damage 2d6');
    await phone.answer('Damage', '9');
    await phone.tap('Hit location');
    await phone.answer('Hit location', '20');
    await phone.tap('Catching fire');
    await phone.answer('POW', '10');
    await phone.answer('Luck', '1', '2');
    await phone.says('9 damage, head');
    await phone.worked('nothing catches fire');
    await phone.shows('Magic points', 3);
  });

  await test.step('too dear to cast again, until it is undone', async () => {
    await phone.tap('Cast again');
    await phone.says('It costs 12 MP, and you have 3.');
    await expect(phone.button('Roll for me')).toBeDisabled();
    await phone.follow('Journal');
    await phone.tap('Undo');
    await phone.shows('Magic points', 15);
  });

  await test.step('a fumble survives a restart, and its harm waits for Apply', async () => {
    await phone.open('#/cast/circle-of-fire?effect=3');
    await phone.tap('Enter my roll', '0', '0');
    await phone.shows('Result', 'Fumble');
    await page.goto('about:blank');
    await phone.open();
    await phone.answer('Fumble table', '9', '7');
    await phone.answer('Weeks', '3');
    await phone.says('Circle of Fire goes from 65% to 55%.');
    await phone.shows('Magic points', 15);
    await phone.tap('Apply');
    await phone.shows('Magic points', 14);
    await phone.tap('Cast again');
    await phone.shows('Chance', '23%');
    await phone.says('You cannot cast: Catatonic, 3 weeks left.');
  });

  await test.step('a fumble is looked up in 3 taps, and changes nothing', async () => {
    await phone.follow('Fumble');
    await phone.tap('3', '4');
    await phone.shows('Table row', '24 .*Double drain');
    await phone.tap('Chaos +10');
    await phone.shows('Table row', 44);
    await phone.shows('Magic points', 14);
  });

  await test.step('an hour ends the light', async () => {
    await phone.tap('Game time', 'An hour');
    await phone.says('Guiding Light ends.');
  });
});

test('a known spell is cast in 2 taps, and a double tap casts it once', async ({ phone, page }) => {
  await phone.asTim();
  await phone.follow('Guiding Light');
  await phone.button('Roll for me').tap({ trial: true });
  const { x, y } = await phone.button('Roll for me').boundingBox();
  await page.touchscreen.tap(x + 40, y + 30);
  // This is the gap between the taps of a double tap.
  await page.waitForTimeout(80);
  await page.touchscreen.tap(x + 40, y + 30);
  await phone.idle();
  await phone.shows('Result', '(Critical|Special|Success|Failure|Fumble)');
  await expect(page.locator('.hex')).toHaveCount(1);
});

test('a die can be entered again from the result', async ({ phone, page }) => {
  await phone.asTim();
  await phone.open('#/cast/fire-bolt');
  await phone.tap('Enter my roll', '9', '0');
  await phone.shows('Result', 'Failure');
  await page.getByRole('button', { name: /your roll.* 90/ }).tap();
  await phone.tap('0', '2');
  await phone.shows('Result', 'Critical');
  await phone.shows('Magic points', 16);
  await page.reload();
  await phone.says('Set aside: Fire Bolt 90');
});

test('a minus modifier is entered by touch, outlives Back, and lasts one roll', async ({ phone, page }) => {
  await phone.asTim();
  await phone.open('#/cast/fire-bolt');
  await phone.tap('Modifiers', '−10', '−10');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await phone.shows('Chance', '18%');
  await phone.tap('Enter my roll', '1', '9');
  await phone.shows('Result', 'Failure');
  await page.goBack();
  await phone.shows('Chance', '38%');
});

test('two tabs share one pool', async ({ phone, context }) => {
  await phone.asTim();
  const other = await context.newPage();
  await other.goto(phone.server.url);
  await phone.tap('Magic points', '−1', '−1', '−1');
  await expect(other.getByLabel('Magic points', { exact: true })).toHaveText(/^13/);
});

test('a new sorcerer, a house spell, and a backup onto another phone', async ({ phone, page, browser }) => {
  await phone.open();
  await phone.follow('Make a sorcerer');
  await phone.follow('Rune-Based Sorcery');
  await phone.fill({ Name: '<b>Sliggoth</b>', STR: 14, CON: 15, SIZ: 16, INT: 15, POW: 17, DEX: 11, ENC: 5 });
  await phone.tap('Next: your magic');
  for (const [rune, skill] of Object.entries({ Chaos: '40%', Mastery: 55, Fire: 70 })) {
    await page.getByRole('button', { name: new RegExp(`^${rune} `) }).tap();
    await phone.fill({ 'Or type your skill, %': skill });
    await phone.tap('Done');
  }
  await phone.tap('Pick spells');
  await phone.fill({ 'Search spells or runes': 'bolt', 'Your skill in each, %': 50 });
  await page.getByRole('button', { name: /^Fire Bolt/ }).tap();
  await phone.tap('Add it');
  await phone.follow('Ready to cast');
  await phone.follow('Fire Bolt');
  await phone.shows('Chance', '40%');
  await phone.says('Chaos 5 of 16');
  await phone.says('taints you');

  await phone.open('#/spells/new');
  await phone.fill({ Name: 'Oily Smoke', Difficulty: 20 });
  await phone.tap('Mastery', 'Fire', 'Add damage dice', 'Save the spell');
  await phone.follow('Oily Smoke');
  await phone.follow('Cast it');
  await phone.shows('Chance', '35%');

  await phone.open('#/backup');
  const [download] = await Promise.all([page.waitForEvent('download'), phone.tap('Download a backup')]);
  const second = await browser.newPage();
  await second.goto(`${phone.server.url}#/backup`);
  await second.getByLabel('Open a file').setInputFiles(await download.path());
  await expect(second.getByText('<b>Sliggoth</b>')).toBeVisible();
  await second.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(second.getByRole('link', { name: /Oily Smoke.*35%/ })).toBeVisible();
  await second.close();
});

test('a resistance failed from the Journal leaves nothing to roll when the cast is opened again', async ({
  phone,
  page,
}) => {
  const offers = page.locator('.offers button');
  async function openAgain(entry) {
    await phone.follow('Journal');
    await page.locator('.entry').nth(entry).getByRole('button').tap();
    await phone.tap('Open it again');
  }
  await phone.asTim();
  await phone.open('#/sorcerer/edit');
  await phone.fill({ Ice: 90, Man: 90, Infinity: 90 });
  await phone.open('#/cast/freeze?effect=5&mod=60');
  await phone.tap('Enter my roll', '3', '0');
  await phone.shows('Result', 'Success');
  // With something done since, the roll is an entry of its own.
  await phone.tap('Done', 'Magic points', '−1', 'Done');

  await openAgain(1);
  await expect(phone.button(/^Damage/)).toBeVisible();
  await phone.tap('Overcome POW');
  await phone.answer('POW', '18');
  await phone.answer('Resistance', '9', '0');
  await expect(phone.button('Undo')).toBeVisible();
  await expect(offers).toHaveCount(0);

  await openAgain(2);
  await phone.shows('Result', 'Success');
  await expect(offers).toHaveCount(0);
  await page.reload();
  await phone.shows('Result', 'Success');
  await expect(offers).toHaveCount(0);
});

test('a number is corrected by a tap, and a corrected die keeps the GM’s modifier', async ({ phone, page }) => {
  await phone.asTim();
  await phone.as('Ysolde');
  await phone.open('#/sentence?runes=fire:1,bolt');
  await phone.tap('Enter my roll', '2', '0', 'Damage 1d3', 'Overcome MP');
  await phone.answer('The target’s MP', 'Over 20', '4', '1', 'Enter');
  await phone.answer('Resistance', 'GM ±', '+10', '+10');
  await phone.fill({ 'What for': 'Blessed' });
  await phone.tap('Done', '5', '6');
  await phone.says('The target resists');
  await phone.tap(/^The target’s MP/);
  await phone.answer('The target’s MP', '14');
  await phone.says('Blessed 20 = 70%');
  await page
    .locator('.account')
    .getByRole('button', { name: /^Resistance/ })
    .tap();
  await expect(phone.button('Blessed +20')).toBeVisible();
  await phone.tap('6', '5');
  await phone.says('You overcome the target');
});

test('that Apply kills is in view beside its button', async ({ phone, page }) => {
  await phone.asTim();
  await phone.open('#/cast/fire-bolt');
  await phone.tap('Enter my roll', '0', '0');
  await phone.answer('Fumble table', '0', '0');
  await phone.answer('Weeks', '1');
  await phone.answer('Survive', '9', '9');
  for (const each of [page.getByText('Apply kills you'), phone.button('Apply')])
    await expect(each).toBeInViewport({ ratio: 1 });
});
