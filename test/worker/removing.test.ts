import { describe, expect, test } from 'vitest';
import { atLevel } from '../../src/games/gurps/advancement/skill.ts';
import {
  CRAFTS,
  EVERY_LIST,
  GRIMOIRE_SPELLS,
  GURPS_SPELLS,
  HOUSE_SPELLS,
  MANEUVERS,
  METHODS,
  RUNIC_SPELLS,
  SENTENCES,
  STORES,
  TECHNIQUES,
  THINGS,
} from './named-lists.ts';
import { playing, told } from './player.ts';

const refusalsAt = async (player, name) => (await player.opens((await player.row(name)).link)).refusals;

describe('what a project works with', () => {
  test('cannot be removed, so Puissance never turns into Accuracy', async () => {
    const brynja = await playing('Brynja');
    await brynja.does('runecraft', 'setTraits', { runesmith: true, symbolDrawing: atLevel(16) });
    for (const name of ['Armory (Body Armor)', 'Armory (Heavy Weapons)']) await CRAFTS.add(brynja, name);
    const puissance = await TECHNIQUES.add(brynja, 'Puissance');
    await TECHNIQUES.add(brynja, 'Accuracy');
    // The first of the list is the default, so the link does not name it.
    await brynja.starts('runecraft', 'enchant', 'item=Sword');
    expect((await brynja.tries(...TECHNIQUES.remove(puissance))).refusal.why).toMatch(/project.*Sword.*Puissance/);
    expect(told(await brynja.finishes(10))).toContain('Sword now holds Puissance');
    await brynja.does(...TECHNIQUES.remove(puissance));
  });

  test.each([
    ['a GURPS spell', 'Fritz', GURPS_SPELLS, () => ['rune-focus', 'enchant', 'spell=Needed'], { level: 16 }],
    ['an item', 'Fritz', THINGS, ({ id }) => ['rune-focus', 'enchant', `thing=${id}`]],
    ['a craft', 'Brynja', CRAFTS, () => ['runecraft', 'craft', 'make=item&runes=create,fire&hours=9&craft=Needed']],
    ['a grimoire spell', 'Sangor', GRIMOIRE_SPELLS, () => ['grimoire', 'research', 'name=Needed', 1]],
    ['a house spell', 'Tim', HOUSE_SPELLS, ({ id }) => ['law-and-chaos', 'learn', `spell=${id}`]],
    ['a sentence', 'Ysolde', SENTENCES, ({ id }) => ['sentences', 'formulate', `sentence=${id}`]],
    ['a Runic Spell', 'Ysolde', RUNIC_SPELLS, ({ id }) => ['sentences', 'train', `skill=formal/${id}`]],
  ])('stays until the project is given up: %s', async (_, sample, list, project, fields) => {
    const player = await playing(sample);
    const item = await list.add(player, 'Needed', fields);
    await player.starts(...project(item));
    expect((await player.tries(...list.remove(item))).refusal.why).toMatch(/project.*needs Needed/);
    await player.does('downtime', 'giveUp', { id: (await player.projects())[0].id });
    await player.does(...list.remove(item));
    expect(await list.find(player, 'Needed')).toBeUndefined();
  });
});

describe('a spell is ready after removing', () => {
  test.each([
    ['Sangor', 'Fire/Frost'],
    ['Tim', 'Guiding Light'],
    ['Ysolde', 'Dart', SENTENCES],
    ['Ysolde', 'Dart', RUNIC_SPELLS],
  ])('the staff that %s paid for %s from', async (sample, name, list) => {
    const player = await playing(sample);
    const staff = await STORES.add(player, 'Staff', { staff: { ap: 5, damage: 0 } });
    await list?.add(player, name, { runes: 'fire:2,bolt', pay: staff.id });
    const { entry } = await player.casts(name, `pay=${staff.id}`, 20);
    await player.does(...STORES.remove(staff));
    expect((await player.opens((await player.api.entry(entry)).account.again.link)).refusals).toEqual([]);
    expect(await refusalsAt(player, name)).toEqual([]);
  });

  test.each([SENTENCES, RUNIC_SPELLS])('the method that it was cast by: $path', async (list) => {
    const ysolde = await playing('Ysolde');
    const chant = await METHODS.add(ysolde, 'Chant');
    await list.add(ysolde, 'Dart', { runes: 'fire:2,bolt', method: chant.id });
    await ysolde.casts('Dart', `method=${chant.id}`, 20);
    await ysolde.does(...METHODS.remove(chant));
    expect(await refusalsAt(ysolde, 'Dart')).toEqual([]);
  });

  test('the maneuver that it was drawn with', async () => {
    const fritz = await playing('Fritz');
    await fritz.does('common', 'setSwitch', { id: 'maneuvers', to: 'on' });
    await MANEUVERS.add(fritz, 'Isa');
    const kenaz = await MANEUVERS.add(fritz, 'Kenaz');
    await GURPS_SPELLS.add(fritz, 'Light');
    await fritz.casts('Light', `medium=candle&rune=${kenaz.id}`, 10, 10);
    await fritz.does(...MANEUVERS.remove(kenaz));
    expect(await refusalsAt(fritz, 'Light')).toEqual([]);
  });
});

test('a removal says what goes with it, and one Undo brings it all back', async () => {
  const sangor = await playing('Sangor');
  await sangor.casts('Fire/Frost', '', 20);
  await sangor.pins('Fire/Frost');
  const before = await sangor.sorcerer();
  const removed = await sangor.does(...GRIMOIRE_SPELLS.remove(await GRIMOIRE_SPELLS.find(sangor, 'Fire/Frost')));
  expect(told(removed)).toMatch(/pin.*tick/);
  await sangor.turn('undo');
  expect(await sangor.sorcerer()).toEqual(before);
});

test.each(EVERY_LIST.filter(({ list }) => list.add))(
  '$sample’s $path never gives an id twice',
  async ({ sample, list }) => {
    const player = await playing(sample);
    const first = await list.add(player, 'Phoenix');
    await player.does(...list.remove(first));
    expect((await list.add(player.reload(), 'Phoenix')).id).not.toBe(first.id);
  },
);
