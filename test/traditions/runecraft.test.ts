import { describe, expect, test } from 'vitest';
import { running } from '../../src/sorcerer/effects/running.ts';
import { satchel } from '../../src/sorcerer/satchel/index.ts';
import { castables } from '../../src/traditions/runecraft/rules/castables.ts';
import { rules } from '../../src/traditions/runecraft/rules/index.ts';
import { inscribePreview } from '../../src/traditions/runecraft/rules/inscribe.ts';
import { RECIPES } from '../../src/traditions/runecraft/rules/recipe-book.ts';
import { RUNES } from '../../src/traditions/runecraft/rules/runes.ts';
import { CRAFTS } from '../../src/traditions/runecraft/state.ts';
import { brynja, byLink, fritz, level, viewByLink } from '../games/gurps/party.ts';
import { play, pools, switched } from '../play.ts';

const { actions, views } = rules;
const [inscribe, activate, keep, enchant, saveRecipe] = [
  'inscribe',
  'activate',
  'keepFound',
  'enchant',
  'saveRecipe',
].map((action) => byLink('runecraft', action));
const [draft, holding, forging] = [views.inscribePreview, views.activatePreview, views.enchantPreview].map(viewByLink);
const FIRE = 'runes=create,fire&effect=4&lasts=instant';
const ITEM = `${FIRE}&make=item&hours=10`;
const minutesSpent = ({ sorcerer }) => (sorcerer.play.clock - brynja().play.clock) / 60;

describe('the worked cases', () => {
  test('Create + Fire takes 100 minutes, and costs a stranger 6', () =>
    expect(draft(null, FIRE)).toMatchObject({ hours: 100 / 60, cost: '6 energy' }));
  test('Brynja inscribes it at 14, and pays 5', () =>
    expect(draft(brynja(), FIRE)).toMatchObject({ chance: 14, cost: '5 energy', refusals: [] }));
  test('Weaken + Body + Cold costs 6, at −6 for a stranger', () =>
    expect(holding(brynja(), 'runes=weaken,body,cold&effect=2&lasts=minute&by=other')).toMatchObject({
      chance: 8,
      cost: '6 energy',
    }));
  test('Control + Mind costs a stranger 4 at −4, and its maker 2', () => {
    expect(holding(brynja(), 'runes=control,mind&effect=2&lasts=instant&by=other')).toMatchObject({
      chance: 10,
      cost: '4 energy',
    });
    expect(holding(brynja(), 'runes=control,mind&effect=2&lasts=instant&by=me')).toMatchObject({
      chance: 14,
      cost: '2 energy',
    });
  });
});

test('the 24 runes and Cold, each with its own glyph', () => {
  const named = (test) =>
    RUNES.filter(test)
      .map(({ name }) => name)
      .sort()
      .join(' ');
  expect(named(({ difficulty }) => difficulty === 'easy')).toBe('Food Sound');
  expect(named(({ difficulty }) => difficulty === 'average')).toBe(
    'Air Cold Communicate Fire Image Light Move Plant Protect Strengthen Water Weaken',
  );
  expect(named(({ difficulty }) => difficulty === 'hard')).toBe(
    'Animal Body Control Create Earth Heal Magic Mind Sense Spirit Transform',
  );
  expect(named(({ word }) => word === 'verb')).toBe(
    'Communicate Control Create Heal Move Protect Sense Strengthen Transform Weaken',
  );
  expect(new Set(RUNES.map(({ path }) => path)).size).toBe(25);
});

describe('inscribing', () => {
  test('duration costs 0, 1 or 2, and exactly one minute costs 1', () =>
    expect(
      ['instant', 'minute', 'hour', 'hour&minutes=1'].map(
        (lasts) => draft(null, `runes=food,sound&lasts=${lasts}`).cost[0],
      ),
    ).toEqual(['3', '4', '5', '4']));
  test.each([
    ['runes=fire,fire', 'two different runes'],
    ['runes=create,water', 'not learnt Water'],
    ['runes=create,cheese', 'runes'],
    [`${FIRE}&effect=0`, 'effect'],
    [`${FIRE}&lasts=day`, 'lasts'],
    [`${FIRE}&make=item`, 'how long'],
    [`${FIRE}&mod=-12`, 'no roll under 3'],
  ])('%s is refused', (query, why) => expect(inscribe(brynja(), query).refusal.why).toContain(why));
  test('needs a Rune Master', () =>
    expect(inscribe(brynja({}, { runeMaster: false }), FIRE).refusal.why).toContain('Rune Master'));
  test('with no verb is only pointed out', () =>
    expect(draft(brynja(), 'runes=fire,air')).toMatchObject({ refusals: [], warnings: ['The phrase has no verb.'] }));
  test('a batch rolls for each scroll, stacks them, and spends the time but no energy', () => {
    const done = inscribe(brynja(), `${FIRE}&count=3`, 14, 15, 4);
    expect([done.sorcerer.satchel.map(({ count }) => count), minutesSpent(done), pools(done.sorcerer).fatigue]).toEqual(
      [[2], 300, 11],
    );
    expect(inscribe(done.sorcerer, FIRE, 10).sorcerer.satchel).toMatchObject([{ count: 3 }]);
  });
  test('a critical failure goes to the table', () =>
    expect(inscribe(brynja(), FIRE, 17).question.label).toBe('Critical failure table'));
  test('an item rolls for each rune and then the craft, and the first failure ends it', () => {
    expect(inscribe(brynja(), `${ITEM}&dr=4&hp=12`, 14, 15, 13).sorcerer.satchel).toMatchObject([
      { form: 'item', dr: 4, hp: 12, maker: { id: 'brynja' } },
    ]);
    expect(inscribe(brynja(), ITEM, 14, 15, 14).sorcerer.satchel).toEqual([]);
    const failed = inscribe(brynja(), ITEM, 15);
    expect([failed.kind, failed.verdict, minutesSpent(failed)]).toEqual(['done', 'Failure', 300]);
    // 196, 206 and 181 of 216 rolls are at or under 14, 15 and 13.
    expect(draft(brynja(), ITEM).ranges).toContain(`${((100 * 196 * 206 * 181) / 216 ** 3).toFixed(0)}%`);
  });
  test('an item’s time follows its enchantment, halved if it needs Rune Lore', () =>
    expect(
      ['energy=250', 'energy=250&needs=nothing', 'energy=250&pace=slow'].map(
        (query) => draft(brynja(), `${FIRE}&make=item&${query}`).hours,
      ),
    ).toEqual([1.5, 3, 125 * 8]));
  test('the Language of Magick does not touch it', () =>
    expect(draft(brynja({ language: 'broken' }), FIRE).chance).toBe(14));
  test('a rune can be kept by points, or be the player’s own', () => {
    let { sorcerer } = play(() =>
      actions.saveRune(brynja(), { next: { id: '', name: 'Iron', word: 'noun', difficulty: 'easy' } }),
    );
    const [{ id }] = views.skills(sorcerer).ownRunes;
    sorcerer = play(() => actions.setRune(sorcerer, { rune: id, rating: { by: 'points', value: 2 } })).sorcerer;
    expect(draft(sorcerer, 'runes=control,iron')).toMatchObject({ chance: 15, hours: 80 / 60, cost: '1 energy' });
  });
  test('a dozen recipes ship, and the player’s own come first', () => {
    expect(RECIPES).toHaveLength(12);
    expect(
      views
        .recipes(null)
        .slice(0, 3)
        .map(({ note }) => note.slice(-8)),
    ).toEqual(['6 energy', '6 energy', '4 energy']);
    const { sorcerer } = saveRecipe(brynja(), 'runes=protect,air&effect=3&name=Windbreak');
    expect(views.recipes(sorcerer)[0]).toMatchObject({
      name: 'Windbreak',
      own: true,
      target: 13,
      params: { effect: '3' },
    });
  });
});

describe('activating', () => {
  const scrolls = inscribe(brynja(), `${FIRE}&count=2`, 10, 10).sorcerer;
  const sword = inscribe(brynja(), `${ITEM}&dr=4&hp=12`, 10, 10, 10).sorcerer;
  const state = ({ sorcerer }) => [pools(sorcerer).fatigue, sorcerer.satchel[0].count];
  test.each([
    [3, [6, 1]],
    [14, [6, 1]],
    [15, [11, 2]],
    [17, [11, 1]],
  ])('a scroll, rolling %i', (roll, after) => expect(state(activate(scrolls, 'thing=1', roll))).toEqual(after));
  test('a failed scroll is lost under the switch', () =>
    expect(state(activate(switched(scrolls, { 'failed-scroll': 'lost' }), 'thing=1', 15))).toEqual([11, 1]));
  test('offers the effect’s dice', () =>
    expect(activate(scrolls, 'thing=1', 10, 'Damage 4d6', 17).told).toContain('17 damage'));
  test('an item stays, and takes 5d on a critical failure', () => {
    expect(state(activate(sword, 'thing=1', 10))).toEqual([6, 1]);
    expect(activate(sword, 'thing=1', 18, 15).sorcerer.satchel[0].damage).toBe(11);
    expect(activate(activate(sword, 'thing=1', 18, 16, 'apply').sorcerer, 'thing=1').refusal.why).toContain(
      'destroyed',
    );
  });
  test('an item with no HP yet asks for them', () =>
    expect(
      activate(inscribe(brynja(), ITEM, 10, 10, 10).sorcerer, 'thing=1', 18, 10, 2, 20).sorcerer.satchel[0],
    ).toMatchObject({ dr: 2, hp: 20, damage: 8 }));
  test('an item made for anyone skips the roll and penalty, but not the energy', () => {
    const found = keep(
      fritz({ runeLore: null }),
      'runes=create,light&lasts=hour&minutes=30&kind=other&form=item&needs=nothing',
    ).sorcerer;
    const { sorcerer } = activate(found, 'thing=1');
    expect([pools(sorcerer).fatigue, running(sorcerer)[0].left]).toEqual([5, '30 min left']);
  });
  test('needs Rune Lore', () => expect(activate(fritz({ runeLore: null }), FIRE).refusal.why).toContain('Rune Lore'));
  test('the discount follows the maker’s present skill', () =>
    expect(
      holding(play(() => actions.setRune(scrolls, { rune: 'create', rating: level(15) })).sorcerer, 'thing=1').cost,
    ).toBe('4 energy'));
  test('“I made this” corrects the maker', () => {
    const found = keep(brynja(), FIRE).sorcerer;
    const claimed = play(() => satchel.actions.setMaker(found, { id: 1, mine: true })).sorcerer;
    expect([found, claimed].map((each) => castables(each)[0].line().chance)).toEqual(['10', '14']);
  });
});

describe('a Runesmith', () => {
  const crafts = ['Armoury/TL3 (Body Armor)', 'Armory: Heavy Weapons', 'Smith (Iron)'].map((name, n) => ({
    id: `craft-${n}`,
    name,

    difficulty: 'average',
    rating: level(12),
  }));
  const smith = ({ crafts: own = crafts, ...more } = {}) =>
    CRAFTS.set(
      brynja(
        { language: 'broken' },
        {
          runesmith: true,
          rank: 2,
          symbolDrawing: level(15),
          techniques: [{ id: 'accuracy', name: 'Accuracy', below: 4, bought: 3 }],
          ...more,
        },
      ),
      own,
    );
  test('has six ranks at 5 points each', () =>
    expect(views.skills(smith()).ranks.slice(-2)).toEqual([
      '5: Master Runesmith, 25 points',
      '6: Runelord, 30 points',
    ]));
  test('adds rank once, to a technique capped by Symbol Drawing', () => {
    expect(views.skills(smith()).techniques).toEqual(['16 with rank, 4 points']);
    expect(forging(smith({ techniques: [{ id: 'accuracy', name: 'Accuracy', below: 4, bought: 9 }] }), '').chance).toBe(
      17,
    );
    expect(
      play(() => actions.saveTechnique(smith(), { next: { id: '', name: 'Puissance', below: 2, bought: 3 } })).upshot,
    ).toBe('A rune cannot pass Symbol Drawing, so at most 2 levels can be bought.');
  });
  test('needs the prerequisites, and skill 15', () => {
    expect(enchant(smith({ crafts: crafts.slice(1) }), '').refusal.why).toBe('A Runesmith needs Armory (Body Armor).');
    expect(enchant(smith({ rank: 0 }), '').refusal.why).toContain('needs skill 15');
  });
  test('enchants in an hour for each 100 begun, failing on 16 and critically on 17', () => {
    const done = enchant(smith(), 'energy=250&item=Axe', 15);
    expect([minutesSpent(done), done.sorcerer.satchel[0].enchantments]).toEqual([
      180,
      [{ name: 'Accuracy', of: 'accuracy', runed: false, broken: false }],
    ]);
    expect([16, 17].map((roll) => enchant(smith({ rank: 6 }), '', roll).verdict)).toEqual([
      'Failure',
      'Critical failure',
    ]);
  });
});

test.each([
  ['heal,body', 'healing'],
  ['create,fire', 'dice'],
  ['weaken,body,cold&lasts=minute', 'over-time'],
  ['protect,fire', 'other'],
  ['heal,body&kind=dice', 'dice'],
])('the kind of %s follows its runes, unless it is given', (runes, kind) =>
  expect(inscribePreview(null, Object.fromEntries(new URLSearchParams(`runes=${runes}`))).inscription.kind).toBe(kind),
);
