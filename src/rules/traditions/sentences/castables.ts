import { lastSetting } from '../../habits.ts';
import { linkTo, type Params } from '../../kit/link.ts';
import { capital, figure, listed } from '../../kit/words.ts';
import type { Sorcerer } from '../../sorcerer.ts';
import type { Castable } from '../../tradition.ts';
import { keyOf } from './cast.ts';
import { summaryOf } from './effect.ts';
import { CHARACTERISTICS, EXAMPLES } from './examples.ts';
import { loreOf, sentenceBook } from './lore.ts';
import { chanceOf, costOf, unlearnt } from './reckoning.ts';
import { readSentence } from './sentence.ts';

function rowOf(sorcerer: Sorcerer, params: Params, known: boolean): Castable & { params: Params } {
  const sentence = readSentence(sorcerer, params);
  const missing = sentence.spell ? [] : unlearnt(sorcerer, sentence);
  if (sentence.spell?.runes.length === 0) {
    const link = linkTo('sentence', { name: sentence.spell.name });
    return {
      key: keyOf(sentence),
      name: sentence.spell.name,
      group: 'known',
      runes: [],
      note: 'build it, then Save it as a Spell',
      figure: '–',
      rank: 0,
      link,
      params,
    };
  }
  const chance = chanceOf(sorcerer, sentence).total;
  const cost = `${sentence.spell ? 'Spell' : 'Casting'}, ${costOf(sorcerer, sentence).total} MP`;
  return {
    key: keyOf(sentence),
    name: sentence.name ?? '',
    group: known ? 'known' : missing.length ? 'beyond' : 'improvised',
    runes: sentence.words.map(({ rune }) => rune),
    note: missing.length ? `needs ${listed(missing)}` : known ? `${cost}: ${summaryOf(sentence)}` : cost,
    figure: missing.length ? '–' : `${figure(chance)}%`,
    rank: chance - 1000 * missing.length,
    link: linkTo('sentence', params),
    params,
  };
}

/** Spells and saved sentences, then the best way to each of the text's examples. */
export function castables(sorcerer: Sorcerer): Castable[] {
  const spells = loreOf(sorcerer).spells.map(
    (spell) => lastSetting(sorcerer, keyOf({ spell, name: spell.name })) ?? { spell: spell.name },
  );
  const { sentences } = sentenceBook(sorcerer);
  const saved = sentences.map(({ name, params }) => lastSetting(sorcerer, keyOf({ name })) ?? { ...params, name });
  const examples = EXAMPLES.filter(({ name }) => !sentences.some((own) => own.name === name)).flatMap(({ ways }) =>
    ways
      .map((way) => rowOf(sorcerer, way, false))
      .sort((a, b) => b.rank - a.rank)
      .slice(0, 1),
  );
  return [...[...spells, ...saved].map((params) => rowOf(sorcerer, params, true)), ...examples];
}

export function examples(sorcerer: Sorcerer | null): {
  rows: (Castable & { params: Params })[];
  characteristics: string[][];
} {
  return {
    rows: sorcerer ? EXAMPLES.flatMap(({ ways }) => ways.map((way) => rowOf(sorcerer, way, false))) : [],
    characteristics: Object.entries(CHARACTERISTICS).map(([stat, element]) => [capital(element), stat]),
  };
}
