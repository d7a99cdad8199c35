/** Every screen and sheet: its link, then the buttons that lead on from there. */
export const NOBODY = [
  ['#/'],
  ['#/new'],
  ['#/backup'],
  ['#/journal'],
  ['#/sorcerer'],
  ['#/cast/fire-bolt'],
  ['#/nowhere'],
  ['#/about'],
];

export const TOURS = {
  Tim: [
    ['#/cast/fire-bolt?with=law&effect=10&range=2&duration=0'],
    ['#/cast/fire-bolt', 'Chance'],
    ['#/cast/fire-bolt', 'Modifiers', '−10'],
    ['#/cast/fire-bolt', 'Add a spell'],
    ['#/cast/fire-bolt', 'Range · 0 points 10 m'],
    ['#/cast/fire-bolt?effect=15'],
    ['#/cast/create-icy-darkness?with=chaos&2.spell=guiding-light'],
    ['#/cast/transform-species', 'On: human to beast · Man + Beast'],
    ['#/cast/fire-bolt', 'Enter my roll'],
    ['#/cast/fire-bolt', 'Enter my roll', '3', '4'],
    ['#/cast/circle-of-fire', 'Enter my roll', '3', '0', 'Flames against armour'],
    ['#/cast/fire-bolt', 'Enter my roll', '9', '9', 'GM ±'],
    [null, 'Done', '9', '1'],
    [null, '3'],
    [null, 'Abandon'],
    [null, 'Keep going', 'Apply'],
    ['#/'],
    ['#/', /^Circle of Fire 10 min/],
    ['#/', 'Magic points', '−1'],
    ['#/', 'Game time'],
    ['#/', 'Game time', 'Set the date'],
    ['#/fumble/law?roll=34'],
    ['#/fumble/chaos/table'],
    ['#/spells'],
    ['#/spells/fire-ball'],
    ['#/spells/extinguish/edit', 'Add damage dice'],
    ['#/sorcerer'],
    ['#/sorcerer', 'Add a known spell'],
    ['#/sorcerer', 'Add a rune of your own'],
    ['#/sorcerer', 'Add a crystal, spirit or familiar'],
    ['#/sorcerer', 'Your species: Man'],
    ['#/new/skills'],
    ['#/journal'],
    ['#/shelf'],
    ['#/backup'],
    ['#/rulings'],
  ],
};

export async function visit(phone, [link, ...buttons]) {
  if (link) {
    await phone.open('#/about');
    await phone.says('unofficial');
    await phone.open(link);
  }
  for (const name of buttons) {
    await phone.tap(name);
    await phone.page.waitForTimeout(60);
  }
  await phone.page.locator('main h1').waitFor({ state: 'attached' });
  await phone.page.waitForTimeout(250);
}
