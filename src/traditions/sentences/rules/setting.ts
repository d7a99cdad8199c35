import { only, type Params, patched } from '../../../engine/params.ts';
import { slug } from '../../../engine/words.ts';
import { lastSetting, remember } from '../../../sorcerer/casting/shortcuts.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { Named } from '../../../sorcerer/model/state.ts';
import { withoutOneOffs } from '../../../sorcerer/people/target.ts';
import type { FormalSpell, SavedSentence } from '../state.ts';
import { readSentence, type Sentence, wordsIn, written } from './sentence.ts';

// How a Spell, a saved sentence or an example opens: as it was saved, with the dials where they were left.

export const spellKey = ({ id }: Named): string => `formal/${id}`;

export const sentenceKey = ({ id }: Named): string => `sentence/${id}`;

export function keyOf({ spell, saved, name = '' }: Pick<Sentence, 'spell' | 'saved' | 'name'>): string {
  if (spell) return spellKey(spell);
  return saved ? sentenceKey(saved) : `example/${slug(name)}`;
}

/** An aim, and anything else that differs from what was saved, lasts one cast. */
export function rememberDials(sorcerer: Sorcerer, sentence: Sentence, params: Params): Sorcerer {
  if (!sentence.spell && !sentence.saved && !sentence.example) return sorcerer;
  const dials = patched(only(params, ['spread']), {
    points: written(sentence.words.filter(({ points }) => points)),
    method: (params.method && sentence.method?.id) || null,
    pay: sentence.payFirst ?? null,
  });
  return remember(sorcerer, keyOf(sentence), dials);
}

function withDials(sorcerer: Sorcerer, key: string, saved: Params): Params {
  const { points, ...dials } = lastSetting(sorcerer, key) ?? {};
  if (points === undefined) return saved;
  let { words } = readSentence(sorcerer, saved);
  for (const dialled of wordsIn(sorcerer, points.split(','))) {
    // Darkness may stand twice: once summoned, and once to name a troll.
    const [word] = words.filter(({ rune }) => rune.id === dialled.rune.id).sort((a, b) => b.points - a.points);
    words = words.map((each) => (each === word ? dialled : each));
  }
  return { ...saved, ...dials, runes: written(words) };
}

export const spellDraft = (sorcerer: Sorcerer, spell: FormalSpell): Params =>
  withDials(sorcerer, spellKey(spell), { spell: spell.id, ...spell.params });

export const sentenceDraft = (sorcerer: Sorcerer, saved: SavedSentence): Params =>
  withDials(sorcerer, sentenceKey(saved), { ...saved.params, saved: saved.id });

export const exampleDraft = (sorcerer: Sorcerer, way: Params): Params =>
  withDials(sorcerer, keyOf({ name: way.name }), way);

export function nextDraft(sorcerer: Sorcerer, { spell, saved }: Sentence, params: Params): Params {
  if (!spell && !saved) return withoutOneOffs(sorcerer, params, ['self']);
  const usual = spell ? spellDraft(sorcerer, spell) : saved && sentenceDraft(sorcerer, saved);
  // While it is on someone, it keeps the runes that find them.
  return { ...usual, ...(params.on && only(params, ['on', 'runes'])) };
}
