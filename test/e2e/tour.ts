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
  ['#/runes'],
  ['#/inscribe?runes=create,fire&effect=4'],
  ['#/activate', 'Pick runes'],
  ['#/focus?skill=7'],
  ['#/satchel'],
  ['#/fumble/3d6?roll=15'],
  ['#/take?code=RH1.abc.Z'],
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
  Brynja: [
    ['#/'],
    ['#/inscribe'],
    ['#/inscribe?runes=create,fire&effect=4&lasts=instant'],
    ['#/inscribe?runes=create,fire', 'Recipes'],
    ['#/inscribe?runes=create,fire', 'Other runes'],
    ['#/inscribe?runes=control,mind&lasts=hour&make=item&energy=200'],
    ['#/inscribe?runes=create,fire&effect=4&count=2', 'Enter my roll'],
    [null, '9', '10'],
    ['#/'],
    ['#/activate?thing=1'],
    ['#/activate?runes=control,mind&effect=2&by=other', 'Modifiers'],
    ['#/satchel/1'],
    [null, 'Hand over', 'Give 1'],
    [null, 'Undo'],
    ['#/satchel'],
    ['#/satchel', 'I found something', 'An enchanted item'],
    ['#/take'],
    ['#/sorcerer', 'Add a craft skill'],
    ['#/sorcerer'],
    ['#/enchant/runesmith'],
    ['#/fumble/3d6/table'],
  ],
  Fritz: [
    ['#/focus?skill=7&medium=impermanent'],
    ['#/focus?skill=7&medium=impermanent', 'Target'],
    ['#/focus?skill=7&medium=impermanent', 'Enter my roll', '9'],
    [null, '18', '17'],
    [null, 'Apply'],
    ['#/enchant/runed'],
    ['#/spell?skill=12'],
    ['#/sorcerer', 'Add a spell'],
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
