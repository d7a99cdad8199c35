import { expect, test } from 'vitest';
import { MEANINGS as bookMeanings } from '../../src/traditions/law-and-chaos/meanings.ts';
import { RUNES as book } from '../../src/traditions/law-and-chaos/rules/runes.ts';
import { MEANINGS as craftMeanings } from '../../src/traditions/runecraft/meanings.ts';
import { RUNES as craft } from '../../src/traditions/runecraft/rules/runes.ts';
import { MEANINGS as sentenceMeanings } from '../../src/traditions/sentences/meanings.ts';
import { RUNES as sentence } from '../../src/traditions/sentences/rules/runes.ts';

test.each([
  ['Rune-Based Sorcery', book, bookMeanings],
  ['Runic Sorcery', sentence, sentenceMeanings],
  ['Éran', craft, craftMeanings],
])('every rune of %s has a meaning and a drawing of its own, and the elements their tints', (_, runes, meanings) => {
  expect(Object.keys(meanings).sort()).toEqual(runes.map(({ id }) => id).sort());
  expect(new Set(runes.map(({ path }) => path)).size).toBe(runes.length);
  for (const id of ['fire', 'water', 'air', 'earth']) expect(runes.find((rune) => rune.id === id).tint).toBe(id);
});
