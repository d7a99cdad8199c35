import { describe, expect, test } from 'vitest';
import { running } from '../../src/rules/common/running.ts';
import { wait } from '../../src/rules/common/time.ts';
import { downtime as shared } from '../../src/rules/downtime/index.ts';
import { bodyOf, withBody } from '../../src/rules/games/runequest/body.ts';
import { sangor, ysolde } from '../../src/rules/samples.ts';
import { tick } from '../../src/rules/sorcerer.ts';
import { downtime as legend } from '../../src/rules/traditions/grimoire/downtime.ts';
import { grimoire } from '../../src/rules/traditions/grimoire/index.ts';
import { findSpell, withLearning } from '../../src/rules/traditions/grimoire/learning.ts';
import { runeSkill, skillsOf, spellSkill, withSkills } from '../../src/rules/traditions/law-and-chaos/caster.ts';
import { downtime as runeBased } from '../../src/rules/traditions/law-and-chaos/downtime/index.ts';
import { lawAndChaos } from '../../src/rules/traditions/law-and-chaos/index.ts';
import { downtime as rage } from '../../src/rules/traditions/rune-focus/downtime.ts';
import { satchelRows } from '../../src/rules/traditions/runecraft/activate.ts';
import { downtime as eran } from '../../src/rules/traditions/runecraft/downtime.ts';
import { downtime as runic } from '../../src/rules/traditions/sentences/downtime.ts';
import { sentences } from '../../src/rules/traditions/sentences/index.ts';
import { loreOf, skillIn } from '../../src/rules/traditions/sentences/lore.ts';
import { brynja, fritz, level } from './gurps/party.ts';
import { cast, look, magus, tim } from './law-and-chaos/tim.ts';
import { params, play, pools } from './play.ts';

const WEEK = 7 * 86_400;

function at(chapter) {
  const draft = (link) => ({ pursuit: link.split('?')[0], params: params(link.split('?')[1]) });
  const work = (sorcerer, hours, ...values) =>
    play(() => chapter.actions.work(sorcerer, { id: 1, minutes: hours * 60 }), ...values);
  const start = (sorcerer, link, ...values) => play(() => chapter.actions.start(sorcerer, draft(link)), ...values);
  return {
    start,
    work,
    plan: (sorcerer, link) => chapter.views.plan(sorcerer, draft(link)),
    /** Starts it and works to the end. */
    all(sorcerer, link, first = [], ...last) {
      const done = work(start(sorcerer, link, ...first).sorcerer, Infinity, ...last);
      return { ...done, weeks: (done.sorcerer?.play.clock - sorcerer.play.clock) / WEEK };
    },
  };
}

const pass = (sorcerer, step, times, ...values) =>
  play(() => wait(sorcerer, { step, times, resting: true }), ...values);
const endAdventure = (sorcerer, tradition, ...values) =>
  play(() => shared.actions.endAdventure(sorcerer, null, [tradition]), ...values);

describe('the clock', () => {
  test('a year in one step is the same as 294 days, birthday and all', () => {
    const tired = cast(withBody(tim(), { age: 30, birthday: 100 }), 'guiding-light?duration=10', 50).sorcerer;
    let byDays = tired;
    for (let day = 0; day < 294; day++) byDays = pass(byDays, 'A day', 1).sorcerer;
    expect([pass(tired, 'A year', 1).sorcerer, bodyOf(byDays).age]).toEqual([byDays, 31]);
  });
  test('stops at the first roll that falls due', () => {
    const burning = cast(magus(), 'immolation?effect=13&duration=2', 90).sorcerer;
    expect(pass(burning, 'A year', 1).question.dice).toEqual({ count: 2, sides: 6 });
    expect(pass(burning, 'A year', 1, 7).sorcerer.play.clock - burning.play.clock).toBe(12);
  });
  test('a sorcerer on fire burns each round until it is put out', () => {
    const alight = cast(tim({ hitPoints: 13 }), 'fire-bolt', 100, 46, 1, 12, 5, 90, 20).sorcerer;
    expect(pools(pass(alight, 'An hour', 1, 'on', 4).sorcerer).hp).toBe(9);
    expect(running(pass(alight, 'An hour', 1, 'out').sorcerer)).toEqual([]);
  });
  test('ends six weeks of silence on the day', () => {
    const mute = cast(tim(), 'fire-bolt', 100, 94, 6, 'apply').sorcerer;
    expect([41, 42].map((days) => cast(pass(mute, 'A day', days).sorcerer, 'fire-bolt').kind)).toEqual([
      'refused',
      'asks',
    ]);
  });
  test('refuses more than 100 years', () => expect(pass(tim(), 'A year', 101).kind).toBe('refused'));
  test('raises Self by 5 on a birthday', () =>
    expect(skillIn(pass(ysolde('y'), 'A year', 2).sorcerer, 'self')).toBe(130));
});

describe('Rune-Based Sorcery', () => {
  const { start, work, plan, all } = at(runeBased);
  test.each([
    ['teacher', 1],
    ['text', 2],
    ['research', 8],
  ])('learning by %s takes %i weeks and INT × 3', (way, weeks) => {
    const link = `learn?spell=create-fire&way=${way}`;
    const [learnt, missed] = [51, 52].map((roll) => all(tim(), link, [], roll));
    expect([
      learnt.weeks,
      spellSkill(learnt.sorcerer, 'create-fire', ''),
      spellSkill(missed.sorcerer, 'create-fire', ''),
      missed.sorcerer.projects,
    ]).toEqual([weeks, 19, 0, []]);
  });
  test('hours bank across sittings, and the roll waits for the last', () => {
    const half = work(work(start(tim(), 'learn?spell=create-fire').sorcerer, 7).sorcerer, 42);
    expect([half.kind, half.sorcerer.projects[0].banked, work(half.sorcerer, 1).question.label]).toEqual([
      'done',
      49 * 60,
      'Learning',
    ]);
  });
  test('research needs every rune at the difficulty, and can end in an accident', () => {
    expect(plan(tim(), 'learn?spell=fire-ball&way=research').refusals[0].why).toContain(
      'Mastery and Fire must reach 100%',
    );
    expect(pools(all(tim(), 'learn?spell=create-fire&way=research', [], 100, 34).sorcerer).mp).toBe(14);
  });
  test('training takes the skill in hours for 1d6 − 2, and a new rune adds the magic bonus', () => {
    expect(['mastery', 'death'].map((skill) => plan(tim(), `train?skill=${skill}`).hours)).toEqual([40, 50]);
    expect([
      runeSkill(all(tim(), 'train?skill=mastery', [], 6).sorcerer, 'mastery'),
      runeSkill(all(tim(), 'train?skill=death', [], 3).sorcerer, 'death'),
    ]).toEqual([44, 15]);
    expect([26, 27].map((roll) => all(tim(), 'train?skill=mastery&way=research', [], roll).kind)).toEqual([
      'done',
      'asks',
    ]);
  });
  test('the catatonic cannot train', () =>
    expect(start(cast(tim(), 'fire-bolt', 100, 96, 9, 'apply').sorcerer, 'train?skill=law').refusal.why).toContain(
      'Catatonic',
    ));
  test('spells train only to 75', () => {
    const trained = all(tim({ spells: { 'fire-bolt': 73 } }), 'train?skill=cast/fire-bolt', [], 6).sorcerer;
    expect([spellSkill(trained, 'fire-bolt', ''), start(trained, 'train?skill=cast/fire-bolt').kind]).toEqual([
      75,
      'refused',
    ]);
  });
  test('only INT spells are in mind, until one is swapped in', () => {
    const dull = tim({ stats: { INT: 2 } });
    const [circle, , bolt] = skillsOf(dull).spells;
    const swap = (sorcerer, learnt, held) => play(() => runeBased.actions.setInMind(sorcerer, { learnt, held }));
    expect([look(dull, 'fire-bolt').chance, swap(dull, bolt, true).kind]).toEqual([null, 'refused']);
    expect(look(swap(swap(dull, circle, false).sorcerer, bolt, true).sorcerer, 'fire-bolt').chance).toBe('38');
  });
  test('experience needs d100 + bonus over the skill, and clears the ticks', () => {
    const used = cast(tim(), 'fire-bolt', 30).sorcerer;
    const [same, better] = [endAdventure(used, lawAndChaos, 56), endAdventure(used, lawAndChaos, 57, 4)].map(
      ({ sorcerer }) => sorcerer,
    );
    expect([spellSkill(same, 'fire-bolt', ''), spellSkill(better, 'fire-bolt', ''), same.play.ticks]).toEqual([
      70,
      74,
      [],
    ]);
  });

  const advance = (sorcerer, ...values) =>
    play(() => runeBased.actions.advance(sorcerer, { allowed: false }), ...values);
  const lettered = withSkills(tim(), {
    others: ['Read/Write Own Language', 'World Lore'].map((name) => ({ name, skill: 25 })),
  });
  test('acceptance needs its skills and POW × 3, costs 1 POW, and brings three spells', () => {
    expect([advance(tim()).kind, skillsOf(advance(lettered, 'none', 49).sorcerer).rank]).toEqual([
      'refused',
      'student',
    ]);
    const { sorcerer } = advance(lettered, 'none', 48, 'ignite-torch', 'create-fire', 'fire-ball');
    expect([skillsOf(sorcerer).rank, bodyOf(sorcerer).stats.POW, skillsOf(sorcerer).spells.length]).toEqual([
      'apprentice',
      15,
      6,
    ]);
  });
  test('an Adept has 75 in Law, two kinds of rune and two spells', () => {
    const able = (guiding) =>
      withSkills(tim({ runes: { law: 75, infinity: 75 }, spells: { 'fire-bolt': 75, 'guiding-light': guiding } }), {
        rank: 'apprentice',
      });
    expect([advance(able(74)).kind, skillsOf(advance(able(75)).sorcerer).rank]).toEqual(['refused', 'adept']);
  });
  test('a Magus waits a year and a day, and can be stripped', () => {
    const proclaimed = advance(withSkills(tim(), { rank: 'adept' })).sorcerer;
    expect([294, 295].map((days) => advance(pass(proclaimed, 'A day', days).sorcerer).kind)).toEqual([
      'refused',
      'done',
    ]);
    const { sorcerer } = play(() => runeBased.actions.loseDuel(proclaimed, null), 'service');
    expect([skillsOf(sorcerer).rank, running(sorcerer).map(({ name }) => name)]).toEqual(['adept', ['In service']]);
  });
  test.each([
    ['apprentice', ['create-fire'], { law: 64, mastery: 43, fire: 78 }, 16, 0],
    ['adept', [1, 'create-fire'], { law: 62, mastery: 44, fire: 79 }, 17, 0],
    ['zzabur', [1, 'create-fire'], { law: 65, mastery: 44, fire: 79, air: 18 }, 17, 18],
  ])('a year as %s', (career, spells, runes, pow, ceremony) => {
    const link = `career?career=${career}&rune1=mastery&rune2=fire&rune3=air`;
    const { sorcerer } = start(
      withSkills(tim(), { rank: 'adept' }),
      link,
      ...spells,
      'cast/fire-bolt',
      6,
      'cast/create-fire',
      4,
    );
    expect(Object.fromEntries(Object.keys(runes).map((rune) => [rune, runeSkill(sorcerer, rune)]))).toEqual(runes);
    expect([bodyOf(sorcerer).stats.POW, bodyOf(sorcerer).age, skillsOf(sorcerer).ceremony]).toEqual([
      pow,
      16,
      ceremony,
    ]);
    expect(['fire-bolt', 'create-fire'].map((spell) => spellSkill(sorcerer, spell, ''))).toEqual([76, 23]);
  });
  test('advice follows the casting rules', () => {
    const of = (name) => runeBased.views.advice(tim()).find(({ rune }) => rune === name);
    expect(of('Mastery')).toMatchObject({ step: '40% to 45%', gains: ['Circle of Fire +5%', 'Fire Bolt +5%'] });
    expect([of('Fire').worth, of('Infinity').reached, of('Death').reached]).toEqual([
      0,
      ['Create Magical Fire at 5%'],
      ['Extinguish at 6%'],
    ]);
  });
});

describe('Runic Sorcery', () => {
  const { plan, all } = at(runic);
  const BOLT = 'formulate?runes=fire:5,bolt,range:1,man&name=Flame';
  test('formulating takes 100, 50 or 25 hours a rune, and starts at 28%', () => {
    expect(['research', 'book', 'teacher'].map((way) => plan(ysolde('y'), `${BOLT}&way=${way}`).hours)).toEqual([
      300, 150, 75,
    ]);
    expect(loreOf(all(ysolde('y'), BOLT).sorcerer).spells).toMatchObject([
      { name: 'Flame', skill: 28, runes: ['fire', 'bolt', 'range'] },
    ]);
    expect(plan(ysolde('y'), 'formulate?runes=water:1').refusals[0].why).toContain('lack Water');
  });
  test('training goes by difficulty, and one’s own species is Easy', () =>
    expect(
      ['bolt', 'ball', 'fire', 'range', 'man', 'self'].map((skill) => plan(ysolde('y'), `train?skill=${skill}`).hours),
    ).toEqual([35, 50, 100, 160, 30, 480]));
  test('only Spells gain from experience', () => {
    const { sorcerer } = all(ysolde('y'), BOLT);
    expect(loreOf(endAdventure(tick(sorcerer, 'formal/Flame'), sentences, 21, 6).sorcerer).spells[0].skill).toBe(34);
    expect(sentences.skillsInUse(sorcerer).map(({ name }) => name)).toEqual(['Flame']);
  });
  test('advice names the sentences that gain', () =>
    expect(runic.views.advice(ysolde('y')).find(({ rune }) => rune === 'Range').gains).toEqual([
      'Fire Bolt (Casting) +5%',
    ]));
});

describe('A New Sorcery', () => {
  const { start, work, plan, all } = at(legend);
  test('level 3 with a 4 and a +10% book takes 7 weeks, at 56%, and a week for each retry', () => {
    const link = 'research?spell=summon-salamander&library=10';
    const missed = all(sangor('s'), link, [4], 57);
    const { sorcerer } = work(missed.sorcerer, 50, 56);
    expect([
      missed.weeks,
      findSpell(missed.sorcerer, 'summon-salamander').levels,
      findSpell(sorcerer, 'summon-salamander').levels,
      sorcerer.projects,
    ]).toEqual([7, 2, 3, []]);
  });
  test('level 1 at half time with a 2 takes 6 weeks, at 51%', () => {
    const [learnt, missed] = [51, 52].map((roll) => all(sangor('s'), 'research?spell=vision&share=50', [2], roll));
    expect([learnt.weeks, findSpell(learnt.sorcerer, 'vision'), findSpell(missed.sorcerer, 'vision')]).toMatchObject([
      6,
      { levels: 1, skill: 31 },
      undefined,
    ]);
  });
  test('a project is checked again at each sitting', () => {
    const begun = start(sangor('s'), 'research?spell=vision', 2).sorcerer;
    expect(work(start(begun, 'buy?spell=vision&price=1').sorcerer, 50).refusal.why).toContain('research for level 1');
    expect(work(withLearning(begun, { sorcerer: false }), 50).refusal.why).toContain('trained sorcerer');
    const staff = start(sangor('s'), 'staff?', 3, 10).sorcerer;
    expect([3, 4].map((days) => work(pass(staff, 'A day', days).sorcerer, 50).kind)).toEqual(['done', 'refused']);
  });
  test('a non-sorcerer cannot research', () =>
    expect(start(withLearning(sangor('s'), { sorcerer: false }), 'research?spell=vision').kind).toBe('refused'));
  test('a 1,000 L spell costs 1,000, 1,500 and 2,000', () => {
    let sorcerer = sangor('s');
    for (const price of ['1,000', '1,500', '2,000']) {
      const bought = start(sorcerer, 'buy?spell=heal&price=1000');
      expect(bought.told).toContain(`Pay ${price} L`);
      ({ sorcerer } = bought);
    }
  });
  test('study earns a tick, and then locks until the spell rises by use', () => {
    const studied = endAdventure(
      all(sangor('s'), 'study?spell=fire-frost', [2], 61).sorcerer,
      grimoire,
      90,
      3,
    ).sorcerer;
    expect([findSpell(studied, 'fire-frost').skill, start(studied, 'study?spell=fire-frost').kind]).toEqual([
      48,
      'refused',
    ]);
    expect(
      plan(endAdventure(tick(studied, 'grimoire/fire-frost'), grimoire, 90, 1).sorcerer, 'study?spell=fire-frost')
        .refusals,
    ).toEqual([]);
  });
  test('POW 17 gains on 20%, and stops at the species maximum', () => {
    const pow = (sorcerer, ...dice) =>
      bodyOf(endAdventure(tick(sorcerer, 'POW'), grimoire, ...dice).sorcerer).stats.POW;
    expect([
      pow(sangor('s'), 21),
      pow(sangor('s'), 20, 3),
      pow(withBody(sangor('s'), { speciesMaxPow: 18 }), 5, 3),
    ]).toEqual([17, 20, 18]);
    expect(bodyOf(start(sangor('s'), 'lose-pow?lost=2', 'apply').sorcerer).stats.POW).toBe(15);
  });
  test.each([
    ['yes', 8, '8,000'],
    ['no', 16, '16,000'],
  ])('a staff (wood: %s)', (wood, weeks, bill) => {
    const made = all(sangor('s'), `staff?wood=${wood}&ap=4`, [3, 10], 2);
    expect([made.weeks, bodyOf(made.sorcerer)]).toMatchObject([
      weeks,
      { stats: { POW: 16 }, stores: [{ most: 16, staff: { ap: 6 } }] },
    ]);
    expect(made.told).toContain(`${bill} L`);
  });
});

describe('GURPS', () => {
  const { start, work, plan, all } = at(eran);
  test('an item is crafted in eight-hour days, and rolled for at the end', () => {
    const begun = start(brynja(), 'craft?runes=create,fire&make=item&energy=20&pace=slow').sorcerer;
    const { sorcerer } = work(work(begun, 56).sorcerer, 24, 10, 10, 10);
    expect([(sorcerer.play.clock - begun.play.clock) / 86_400, sorcerer.satchel.length]).toEqual([10, 1]);
  });
  test('a runed enchantment takes half the days', () =>
    expect(at(rage).all(fritz(), 'enchant?spell=Light&energy=28&pace=slow', [], 10)).toMatchObject({
      weeks: 2,
      sorcerer: { satchel: [{ enchantments: [{ runed: true }] }] },
    }));
  test('points buy a level, and stock is repriced at 15', () => {
    const stocked = all(brynja({ points: 5 }), 'craft?runes=create,fire&effect=4', [], 10).sorcerer;
    const { sorcerer, told } = start(stocked, 'spend?on=rune/create');
    expect([sorcerer.sheet.body.points, satchelRows(sorcerer)[0].note, told]).toEqual([
      1,
      expect.stringContaining('4 FP'),
      expect.stringContaining('reprices'),
    ]);
    expect([start(sorcerer, 'spend?on=rune/fire').kind, start(sorcerer, 'spend?on=rune/food').kind]).toEqual([
      'refused',
      'done',
    ]);
  });
  test('rank costs 5, and a technique 2 and then 1', () => {
    const smith = (bought) =>
      brynja({}, { runesmith: true, symbolDrawing: level(14), techniques: [{ name: 'Edge', below: 3, bought }] });
    expect(
      [
        plan(smith(0), 'spend?on=rank'),
        plan(smith(0), 'spend?on=technique/Edge'),
        plan(smith(1), 'spend?on=technique/Edge'),
      ].map(({ facts }) => facts[0][1][0]),
    ).toEqual(['5', '2', '1']);
  });
  test('in 3e the price is typed', () =>
    expect(
      ['', '&cost=2'].map((cost) => at(rage).start(fritz({ points: 2 }), `spend?on=rune-lore${cost}`).kind),
    ).toEqual(['refused', 'done']));
  test('advice names the recipes that gain or come within reach', () => {
    const of = (name) => eran.views.advice(brynja()).find(({ rune }) => rune === name);
    expect([of('Create').gains[0], of('Create').cost, of('Light').reached, of('Light').cost]).toEqual([
      'Ball of fire +1',
      '4 points',
      ['Lamp at 13'],
      '1 point',
    ]);
  });
});
