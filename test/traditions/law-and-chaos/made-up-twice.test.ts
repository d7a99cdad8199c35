import { expect, test } from 'vitest';
import { perform } from '../../play.ts';
import { tim } from '../../rulebook.ts';

const params = { runes: 'infinity,fire', difficulty: '10', name: 'Zap' };
const cast = (sorcerer, more, ...dice) =>
  perform(sorcerer, 'law-and-chaos', 'cast', { spell: 'made_up', params: { ...params, ...more } }, ...dice);

test('a critical teaches the made-up spell that is already in the book, and makes no twin', () => {
  const { sorcerer } = cast(perform(tim(), 'law-and-chaos', 'keepMadeUp', params).sorcerer, {}, 1);
  const { spells } = sorcerer.book.traditions['law-and-chaos'];
  expect(spells.map(({ name }) => name)).toEqual(['Zap']);
  // 5 and a magic bonus of 14.
  expect(sorcerer.sheet.skills['law-and-chaos'].spells.at(-1)).toMatchObject({ spell: spells[0].id, skill: 19 });
});

test('it costs the points that the GM sets', () =>
  expect(cast(tim(), { points: '7' }, 30).sorcerer.play.pools).toContainEqual(
    expect.objectContaining({ id: 'mp', lost: 7 }),
  ));
