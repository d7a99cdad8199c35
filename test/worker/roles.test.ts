import { expect, test } from 'vitest';
import { playing } from './player.ts';

const named = (items, name) => items.find((each) => each.name === name);

async function renamingSkill(player, from, to) {
  const skill = named((await player.sorcerer()).sheet.body.skills, from);
  await player.does('common', 'saveSkill', { id: skill.id, next: { ...skill, name: to } });
}

test.each([
  ['Tim', 'd100'],
  ['Fritz', 'gurps'],
])('%s’s Dodge keeps its link under another name, and is not offered again', async (sample, game) => {
  const player = await playing(sample);
  await renamingSkill(player, 'Dodge', 'Boat');
  const { skills } = await player.view(`${game}-rolls`, 'menu', null);
  expect(named(skills, 'Dodge')).toBeUndefined();
  expect((await player.view(`${game}-rolls`, 'rollPreview', { skill: 'Dodge' })).title).toBe('Boat');
});

test('a GURPS Dodge that has been renamed is still halved by wounds', async () => {
  const brynja = await playing('Brynja');
  const dodge = named((await brynja.sorcerer()).sheet.body.skills, 'Dodge');
  await brynja.does('common', 'saveSkill', { id: dodge.id, next: { ...dodge, name: 'Boat', skill: 9 } });
  await brynja.adjust('hp', -9);
  const { flow } = await brynja.tries('gurps-rolls', 'roll', { skill: dodge.id });
  expect(flow.question.target).toBe(5);
});

test('a skill that is renamed to Dodge takes its role', async () => {
  const tim = await playing('Tim');
  await renamingSkill(tim, 'Dodge', 'Listen');
  await renamingSkill(tim, 'Scan', 'Dodge');
  const { skills } = await tim.view('d100-rolls', 'menu', null);
  expect(skills.flatMap(({ name, note }) => (note === 'add it' ? name : []))).toEqual(['Parry', 'Scan']);
});

test('Heal is for a friend, and heals, whatever it is called', async () => {
  const sangor = await playing('Sangor');
  const { blank } = await sangor.view('grimoire', 'skills', null);
  await sangor.does('grimoire', 'saveSpell', { next: { ...blank, name: 'Heal', skill: 60 } });
  const heal = named((await sangor.sorcerer()).sheet.skills.grimoire.spells, 'Heal');
  await sangor.does('grimoire', 'saveSpell', { id: heal.id, next: { ...heal, name: 'Knit' } });
  const cast = await sangor.does('grimoire', 'cast', { spell: heal.id, params: { on: 'Hrolf' } }, 30, 4);
  expect(cast.account.headline).toBe('Heals 4');
  expect(named((await sangor.sorcerer()).play.people, 'Hrolf').side).toBe('friend');
});

test('a spell called constructor is only a name', async () => {
  const fritz = await playing('Fritz');
  const listed = { class: '', cost: '1', upkeep: '', time: '', duration: '', resist: '', element: 'none' };
  await fritz.does('gurps', 'saveSpell', { next: { ...listed, id: '', name: 'constructor', level: 12 } });
  expect((await fritz.view('rune-focus', 'focusPreview', { spell: 'constructor' })).listing).toBe('cost 1');
});
