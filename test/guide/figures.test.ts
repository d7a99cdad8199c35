import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const guides = readdirSync('src', { recursive: true }).filter((file) => /guide(\/every-game)?\.ts$/.test(file));
const sentencesIn = (source) => source.match(/(['`])[A-Z$][^\n]*[.:?]\1/g);

test('each game and tradition has a guide', () => expect(guides).toHaveLength(9));

test.each(guides)('%s writes out no figure that the rules could leave behind', (file) => {
  const sentences = sentencesIn(readFileSync(`src/${file}`, 'utf8'));
  // The games' own dice, and an empty pool, are no rule's figure.
  const written = sentences.map((text) => text.replace(/\$\{.*?\}|d100|3d6|\b0\b/g, ''));
  expect(written.filter((text) => /\d/.test(text))).toEqual([]);
});
