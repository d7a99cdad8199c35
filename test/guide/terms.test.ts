import { expect, test } from 'vitest';
import { NOTHING_LISTED, SPELLS } from '../../src/games/gurps/body/body.ts';
import { termsIn } from '../../src/ui/controls/draft/RuleLinks.tsx';
import { stocked, termsAndRefusals } from './drafts.ts';
import { firstAnswer, topicsFor } from './reading.ts';

/** What each topic must answer. The first that fits is the right one, and each must be met. */
const RIGHT = {
  'law-and-chaos': {
    Modifiers: /luck/,
    Improvising: /improvised/i,
    'Several spells at once': /together|at once/,
    'Points of Law and Chaos': /allows|Chaos|needs at least|no use for/,
    'Cost and time': /It costs/,
    'Range and duration': /range|duration/,
    Ceremony: /Ceremony/,
    'The spell book': /book has no/,
    'Magic points': /store/,
    'Targets and resistance': /to cover/,
    'The chance to cast': /^(\w+|\+ skill|− difficulty|− ENC) \d+$/,
  },
  sentences: {
    Modifiers: /luck/,
    'Magic bonus': /magic bonus/,
    Elements: /element/,
    Spells: /Spell|^skill|Ember Dart/,
    'Forms and Names': /find/,
    'Range and duration': /Duration 30% \w+ at most/,
    'Cost and time': /It costs|^Air .*10%/,
    'Casting a sentence': /^(\w+|− other runes|− ENC) \d+$|do not know/,
  },
  grimoire: {
    Modifiers: /luck/,
    'Levels and their limit': /levels of/,
    'Cost in POW': /It costs|POW|last point/,
    'Strike rank': /to spare/,
    'The chance to cast': /^(Fire\/Frost|Summon Salamander|\+ strike ranks|\+ actions) \d+$/,
  },
  runecraft: {
    Modifiers: /luck/,
    Runesmiths: /Runesmith|Symbol Drawing/,
    Enchanting: /Enchanting/,
    'Rolling 3d6': /no roll/,
    'Rune items': /item takes|^Smith/,
    Activating: /Rune Lore|another’s|satchel/,
    'Inscribing a scroll': /^(Fire|Create|Heal|Body) \d|two different|not learnt/,
  },
  'rune-focus': {
    Modifiers: /luck/,
    'Rolling 3d6': /no roll/,
    Mana: /mana/,
    'Fatigue and energy': /FP|HP|Powerstone/,
    Enchanting: /Enchanting|in all/,
    'Casting with a rune': /Rune Lore/,
    'What the rune is drawn in': /^\+ (air|water|candle|\S*permanent)/,
    'Casting a spell': /^(\w+|− distance|− unseen) \d+$|Missile|That spell/,
  },
};

test.each(Object.keys(RIGHT))('each term and refusal of %s leads to its rule', async (id) => {
  const { sorcerer, words } = termsAndRefusals(id);
  const topics = await topicsFor(sorcerer);
  const rightFor = (text) => Object.keys(RIGHT[id]).find((title) => RIGHT[id][title].test(text)) ?? 'unforeseen';
  for (const text of words) expect.soft(firstAnswer(topics, text)?.title, text).toBe(rightFor(text));
  expect(new Set(words.map(rightFor))).toEqual(new Set(Object.keys(RIGHT[id])));
});

test.each([
  ['Mastery 40 + skill 70 − ENC 12', ['Mastery 40', '+ skill 70', '− ENC 12']],
  ['base 50 + 5 × (MP 16 − POW 12)', ['base 50', '+ 5 × (MP 16 − POW 12)']],
  ['Fire 15 + luck 1; Smith 13 + luck 1', ['Fire 15', '+ luck 1', 'Smith 13']],
  ['', []],
])('“%s” has a link for each term', (sum, terms) => expect(termsIn(sum)).toEqual(terms));

test('of several refusals, the first is answered first', async () => {
  const topics = await topicsFor(stocked('law-and-chaos'));
  expect(firstAnswer(topics, 'It costs 40 MP, and you have 16. You have no skill in the Chaos rune.').title).toBe(
    'Cost and time',
  );
});

test.each([
  ['law-and-chaos', 'You cannot cast: Mute, 3 weeks left.', 'When you cannot cast'],
  ['law-and-chaos', 'With no hit points left, you are dead†.', 'Wounds and hit locations'],
  ['law-and-chaos', '− fatigue 3', 'Fatigue'],
  ['law-and-chaos', '+ Ceremony 7', 'Ceremony'],
  ['rune-focus', '− spells on 2', 'Spells on'],
  ['rune-focus', '+ rune 3', 'Casting with a rune'],
])('later in an evening of %s, “%s” leads to %s', async (id, words, title) => {
  expect(firstAnswer(await topicsFor(stocked(id)), words).title).toBe(title);
});

test('a spell of an Éran sorcerer leads to casting, and a rune to inscribing', async () => {
  const topics = await topicsFor(
    SPELLS.set(stocked('runecraft'), [{ ...NOTHING_LISTED, id: 'daze', name: 'Daze', level: 12 }]),
  );
  expect(['Daze 12', 'Create 14'].map((term) => firstAnswer(topics, term).title)).toEqual([
    'Casting a spell',
    'Inscribing a scroll',
  ]);
});
