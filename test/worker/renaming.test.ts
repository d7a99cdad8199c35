import { describe, expect, test } from 'vitest';
import { atLevel } from '../../src/games/gurps/advancement/skill.ts';
import { params } from '../play.ts';
import {
  CRAFTS,
  ERAN_RUNES,
  EVERY_LIST,
  GRIMOIRE_SPELLS,
  GURPS_SPELLS,
  HOUSE_RUNES,
  HOUSE_SPELLS,
  OTHER_SKILLS,
  packWith,
  RECIPES,
  RUNIC_RUNES,
  RUNIC_SPELLS,
  SENTENCES,
  THINGS,
} from './named-lists.ts';
import { playing, told } from './player.ts';

const ticks = (player) => player.view('d100', 'ticks', null);
const names = (items) => items.map(({ name }) => name);

describe('a renamed spell', () => {
  test('is told of as renamed, and not as gone', async () => {
    const sangor = await playing('Sangor');
    await GRIMOIRE_SPELLS.rename(sangor, 'Fire/Frost', 'Flame');
    const [{ changes }] = (await sangor.api.journal()).entries;
    expect(changes).toEqual(['Fire/Frost is now Flame', 'Levels of Fire/Frost in mind is now Levels of Flame in mind']);
  });

  test('of a grimoire keeps its tick, its pin and its study project', async () => {
    const sangor = await playing('Sangor');
    await sangor.casts('Fire/Frost', 'levels=2', 20);
    await sangor.pins('Fire/Frost');
    await sangor.starts('grimoire', 'study', 'spell=Fire/Frost', 2);
    await GRIMOIRE_SPELLS.rename(sangor, 'Fire/Frost', 'Flame');
    expect(await ticks(sangor)).toEqual([expect.stringContaining('Flame 45%')]);
    expect(await sangor.pinned()).toEqual(['Flame']);
    expect((await sangor.row('Flame')).note).toContain('again: level 2');
    expect(names(await sangor.projects())).toEqual(['Study Flame']);
    expect(told(await sangor.finishes(30))).toContain('Flame is ticked');
  });

  test('leaves nothing to a new spell that takes its old name', async () => {
    const sangor = await playing('Sangor');
    await sangor.casts('Fire/Frost', '', 20);
    await sangor.starts('grimoire', 'research', 'spell=Fire/Frost', 1);
    await GRIMOIRE_SPELLS.rename(sangor, 'Fire/Frost', 'Flame');
    await GRIMOIRE_SPELLS.add(sangor, 'Fire/Frost');
    expect(await ticks(sangor)).toEqual([expect.stringContaining('Flame')]);
    expect(told(await sangor.finishes(10))).toContain('level 4 of Flame');
  });

  test('of Runic Sorcery keeps its tick and its training, and Stone stays Stone', async () => {
    const ysolde = await playing('Ysolde');
    await ysolde.does('sentences', 'setRune', { rune: 'earth', skill: 50 });
    const { id } = await RUNIC_SPELLS.add(ysolde, 'Sling', params('runes=earth:2,bolt&matter=stone'));
    await ysolde.casts('Sling', '', 30);
    await ysolde.starts('sentences', 'train', `skill=formal/${id}`);
    const { note, chance } = await ysolde.row('Sling');
    await RUNIC_SPELLS.rename(ysolde, 'Sling', 'Pebble');
    expect(note).toMatch(/stone/i);
    expect(await ysolde.row('Pebble')).toMatchObject({ note, chance });
    expect(await ticks(ysolde)).toEqual([expect.stringContaining('Pebble 70%')]);
    expect(told(await ysolde.finishes(5))).toContain('Pebble goes from 70% to 73%');
  });

  test('of the house keeps its skill and its tick, and so does its renamed rune', async () => {
    const tim = await playing('Tim');
    const glass = await HOUSE_RUNES.add(tim, 'Glas');
    await tim.does('law-and-chaos', 'setRune', { rune: glass.id, skill: 50 });
    const { id } = await HOUSE_SPELLS.add(tim, 'Shard', { runes: ['mastery', glass.id] });
    await tim.does('law-and-chaos', 'setSpell', { spell: id, species: '', skill: 60 });
    await tim.casts('Shard', '', 30);
    await tim.starts('law-and-chaos', 'train', `skill=${glass.id}`);
    await HOUSE_SPELLS.rename(tim, 'Shard', 'Splinter');
    await HOUSE_RUNES.rename(tim, 'Glas', 'Glass');
    // 60 − difficulty 10 + Mastery 40 − ENC 12
    expect((await tim.row('Splinter')).chance).toBe('78%');
    expect(await ticks(tim)).toEqual([expect.stringContaining('Splinter 60%')]);
    expect(told(await tim.finishes(4))).toContain('Glass goes from 50% to 52%');
  });

  test('of GURPS is still what its project enchants with', async () => {
    const fritz = await playing('Fritz');
    await GURPS_SPELLS.add(fritz, 'Pusiance', { level: 16 });
    await fritz.starts('rune-focus', 'enchant', 'spell=Pusiance&item=Sword');
    await GURPS_SPELLS.rename(fritz, 'Pusiance', 'Puissance');
    expect(told(await fritz.finishes(10))).toContain('Sword now holds Puissance');
  });

  test('that was forgotten on the table is still forgotten', async () => {
    const brynja = await playing('Brynja');
    await GURPS_SPELLS.add(brynja, 'Light');
    await brynja.casts('Light', '', 18, 17, 'apply');
    await GURPS_SPELLS.rename(brynja, 'Light', 'Glow');
    expect((await brynja.opens((await brynja.row('Glow')).link)).refusals[0].why).toContain('forgotten');
  });
});

describe('correcting the spelling of an own Éran rune', () => {
  async function withStorm() {
    const brynja = await playing('Brynja');
    const { id } = await ERAN_RUNES.add(brynja, 'Strom');
    await brynja.does('runecraft', 'setRune', { rune: id, rating: atLevel(15) });
    return brynja;
  }

  test('is followed by scrolls, which keep the maker’s discount', async () => {
    const brynja = await withStorm();
    await brynja.does('runecraft', 'inscribe', params('runes=create,strom&effect=4'), 10);
    await ERAN_RUNES.rename(brynja, 'Strom', 'Storm');
    const { link, runes } = await brynja.row('Create + Storm');
    expect(names(runes)).toEqual(['Create', 'Storm']);
    // 4 dice + 2 runes − 1 for the rune at 15
    expect((await brynja.opens(link)).energy).toBe(5);
  });

  test('is followed by recipes', async () => {
    const brynja = await withStorm();
    await RECIPES.add(brynja, 'Squall', params('runes=create,strom'));
    await ERAN_RUNES.rename(brynja, 'Strom', 'Storm');
    const recipe = (await brynja.view('runecraft', 'recipes', null)).find(({ name }) => name === 'Squall');
    expect(recipe).toMatchObject({ target: 14, note: expect.stringContaining('Create + Storm') });
    expect(told(await brynja.does('runecraft', 'inscribe', recipe.params, 10))).toContain('of Create + Storm');
  });

  test('is followed by projects, as is a renamed craft', async () => {
    const brynja = await withStorm();
    await brynja.starts('runecraft', 'craft', 'make=item&runes=create,strom&hours=40&craft=Smith');
    await ERAN_RUNES.rename(brynja, 'Strom', 'Storm');
    await CRAFTS.rename(brynja, 'Smith', 'Blacksmith');
    expect(names(await brynja.projects())).toEqual(['Inscribe Create + Storm']);
    await brynja.finishes(10, 10, 10);
    expect(names(THINGS.in(await brynja.sorcerer()))).toEqual(['Create + Storm']);
  });

  test('is followed by a scroll that was away at the time', async () => {
    const brynja = await withStorm();
    await brynja.does('runecraft', 'inscribe', params('runes=create,strom&effect=4'), 10);
    const { id } = await THINGS.find(brynja, 'Create + Strom');
    await brynja.does('satchel', 'give', { id, count: 1, giving: 'loan' });
    const { giving } = await brynja.api.givenGift('loan');
    await ERAN_RUNES.rename(brynja, 'Strom', 'Storm');
    await brynja.does('satchel', 'take', giving);
    expect((await brynja.opens((await brynja.row('Create + Storm')).link)).energy).toBe(5);
  });
});

describe('a sentence that is being formulated', () => {
  const DART = params('runes=fire:5,bolt,range:1');

  async function formulating() {
    const ysolde = await playing('Ysolde');
    const { id } = await SENTENCES.add(ysolde, 'Dart', DART);
    await ysolde.starts('sentences', 'formulate', `sentence=${id}`);
    return { ysolde, id };
  }

  test('can be renamed', async () => {
    const { ysolde } = await formulating();
    await SENTENCES.rename(ysolde, 'Dart', 'Arrow');
    expect(await ysolde.projects()).toMatchObject([{ name: 'Formulate Arrow', needs: 300 * 60 }]);
    expect(told(await ysolde.finishes())).toContain('Arrow is now a Spell, at 28%');
  });

  test('can be saved again', async () => {
    const { ysolde, id } = await formulating();
    await SENTENCES.add(ysolde, 'Dart', { runes: 'fire:2,bolt,range:2', saved: id });
    expect(told(await ysolde.finishes())).toContain('Dart is now a Spell, at 28%');
  });

  test('can be replaced by another, and the work is still of the first', async () => {
    const { ysolde } = await formulating();
    await ysolde.does(
      'sentences',
      'saveSentence',
      { name: 'Dart', params: { runes: 'fire:1,wall' }, says: '' },
      'replace',
    );
    await ysolde.finishes();
    expect((await RUNIC_SPELLS.find(ysolde, 'Dart')).runes).toEqual(['fire', 'bolt', 'range']);
  });

  test('can have its own rune renamed', async () => {
    const ysolde = await playing('Ysolde');
    const rune = await RUNIC_RUNES.add(ysolde, 'Embre', { kind: 'element' });
    await ysolde.does('sentences', 'setRune', { rune: rune.id, skill: 50 });
    await ysolde.starts('sentences', 'formulate', 'runes=embre:5,bolt,range:1&name=Cinder');
    await RUNIC_RUNES.rename(ysolde, 'Embre', 'Ember');
    expect(told(await ysolde.finishes())).toContain('Cinder is now a Spell, at 28%');
  });
});

describe.each([
  {
    what: 'sentence',
    sample: 'Ysolde',
    list: SENTENCES,
    second: ['sentences', 'saveSentence', { name: 'dart', params: { runes: 'fire:1,wall' }, says: '' }],
  },
  {
    what: 'recipe',
    sample: 'Brynja',
    list: RECIPES,
    second: ['runecraft', 'saveRecipe', { name: 'dart', runes: 'control,mind' }],
  },
])('saving a $what under a name in use', ({ sample, list, second }) => {
  test('asks, and changes nothing meanwhile', async () => {
    const player = await playing(sample);
    const first = await list.add(player, 'Dart');
    expect((await player.tries(...second)).flow.question).toMatchObject({ kind: 'choice' });
    expect(list.in(await player.sorcerer())).toEqual([first]);
  });

  test('can keep both', async () => {
    const player = await playing(sample);
    const first = await list.add(player, 'Dart');
    await player.does(...second, 'both');
    expect(list.in(await player.sorcerer())).toEqual([first, expect.objectContaining({ name: 'dart 2' })]);
  });

  test('can replace the first', async () => {
    const player = await playing(sample);
    const { id } = await list.add(player, 'Dart');
    await player.does(...second, 'replace');
    expect(list.in(await player.sorcerer())).toMatchObject([{ id, name: 'dart' }]);
  });
});

test.each(EVERY_LIST.filter(({ list }) => !list.byPack && list !== THINGS))(
  '$sample cannot rename one of $path to the name of another',
  async ({ sample, list }) => {
    const player = await playing(sample);
    await list.add(player, 'First Thing');
    const second = await list.add(player, 'Second Thing');
    expect((await player.tries(...list.edit(second, { name: ' first  thing' }))).refusal.why).toContain('First Thing');
  },
);

test.each(['World lore', 'world  LORE', 'World-Lore'])('the skill “%s” counts for acceptance', async (name) => {
  const tim = await playing('Tim');
  await OTHER_SKILLS.add(tim, name, { skill: 30 });
  const { checklist, suggested } = await tim.view('law-and-chaos-downtime', 'rank', null);
  expect(checklist.items).toContainEqual({ text: 'World Lore: you need 25, and have 30', met: true });
  expect(suggested).not.toContain('World Lore');
  await OTHER_SKILLS.rename(tim, name, 'World Lore');
  expect(names(OTHER_SKILLS.in(await tim.sorcerer()))).toEqual(['Dodge', 'Scan', 'World Lore']);
});

describe('what is named after a spell', () => {
  test.each([
    ['Tim', HOUSE_SPELLS, {}, 'Guard'],
    ['Sangor', GRIMOIRE_SPELLS, { minutes: 5 }, 'Guard 1'],
    ['Ysolde', SENTENCES, { runes: 'fire:1,wall,duration:1' }, 'Guard'],
    ['Fritz', GURPS_SPELLS, { duration: '5 min' }, 'Guard'],
  ])('follows it while it runs, for %s', async (sample, list, fields, name) => {
    const player = await playing(sample);
    await list.add(player, 'Watchdog', fields);
    await player.casts('Watchdog', '', 10);
    await list.rename(player, 'Watchdog', 'Guard');
    expect(await player.running()).toMatchObject([{ name }]);
  });

  test('follows one of the book’s, as the house’s first change', async () => {
    const tim = await playing('Tim');
    await tim.casts('Guiding Light', '', 20);
    const { spell } = await tim.view('law-and-chaos', 'spellPage', { id: 'guiding-light' });
    await tim.does(...HOUSE_SPELLS.edit(spell, { name: 'Lamp' }));
    expect(await tim.running()).toMatchObject([{ name: 'Lamp' }]);
  });

  test('follows it as an enchantment, and outlives it', async () => {
    const fritz = await playing('Fritz');
    await GURPS_SPELLS.add(fritz, 'Deflekt', { level: 16 });
    await fritz.does('rune-focus', 'enchant', { spell: 'Deflekt', item: 'Wand' }, 10);
    await GURPS_SPELLS.rename(fritz, 'Deflekt', 'Deflect');
    await fritz.does(...GURPS_SPELLS.remove(await GURPS_SPELLS.find(fritz, 'Deflect')));
    expect((await fritz.row('Wand')).note).toBe('Deflect');
  });
});

describe('no two things share a name', () => {
  test('when a pack renames its spell to the name of the player’s own', async () => {
    const tim = await playing('Tim');
    const own = await HOUSE_SPELLS.add(tim, 'Spark');
    const pack = (name) => packWith('law-and-chaos', { runes: [], spells: [{ ...own, id: 'sparc_gm1', name }] });
    await tim.does(...pack('Sparc'));
    expect(told(await tim.does(...pack('Spark')))).toContain('Renames Spark to Spark 2');
    expect(HOUSE_SPELLS.in(await tim.sorcerer())).toMatchObject([{ id: own.id, name: 'Spark 2' }, { name: 'Spark' }]);
  });

  test('when a spell goes back to the book’s', async () => {
    const tim = await playing('Tim');
    const { spell } = await tim.view('law-and-chaos', 'spellPage', { id: 'fire-bolt' });
    await tim.does(...HOUSE_SPELLS.edit(spell, { name: 'Zap' }));
    await HOUSE_SPELLS.add(tim, 'Fire Bolt');
    const { refusal } = await tim.tries(...HOUSE_SPELLS.remove(await HOUSE_SPELLS.find(tim, 'Zap')));
    expect(refusal.why).toContain('another spell has that name');
  });
});

test.each(['splat', 'Splat'])('a downtime link takes a house spell as %s', async (spell) => {
  const tim = await playing('Tim');
  await HOUSE_SPELLS.add(tim, 'Splat');
  const plan = await tim.view('law-and-chaos-downtime', 'plan', { pursuit: 'learn', params: { spell } });
  expect([plan.title, plan.refusals]).toEqual(['Learn Splat', []]);
});

test.each(['runes=fire:1,bolt,range:1', 'runes=fire:4,bolt&saved='])(
  '%s, formulated under the name of another sentence, does not follow that one',
  async (draft) => {
    const ysolde = await playing('Ysolde');
    await ysolde.does('sentences', 'saveSentence', { params: { runes: 'fire:1,bolt' }, name: 'Spark', says: '' });
    await ysolde.starts('sentences', 'formulate', `${draft}&name=Spark`);
    const [saved] = (await ysolde.sorcerer()).book.traditions.sentences.sentences;
    await ysolde.does('sentences', 'editSentence', { id: saved.id, next: { ...saved, name: 'Ember' } });
    expect((await ysolde.projects()).map(({ name }) => name)).toEqual(['Formulate Spark']);
  },
);
