import * as v from 'valibot';
import { head, type Procedure, refuse } from '../../../engine/action.ts';
import { equal } from '../../../engine/equal.ts';
import { LABEL_LENGTH, linkTo } from '../../../engine/link.ts';
import { only, Params } from '../../../engine/params.ts';
import { LongText, Percent, text } from '../../../engine/schema.ts';
import { sameName } from '../../../engine/words.ts';
import { editList, placeFor, putItem } from '../../../sorcerer/model/named.ts';
import { action, type Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import { SENTENCES, SPELLS } from '../state.ts';
import { refusalsOf } from './checks.ts';
import { formulation } from './reckoning.ts';
import { readSentence, type Sentence, type Word, written } from './sentence.ts';
import { rememberDials, sentenceDraft } from './setting.ts';

/** The draft as a sentence that makes sense, though it may be past the sorcerer's powers today. */
function* soundSentence(sorcerer: Sorcerer, params: Params): Procedure<Sentence> {
  const sentence = readSentence(sorcerer, params);
  const fault = refusalsOf(sorcerer, sentence).refusals.find(({ allowable }) => !allowable);
  return fault ? yield* refuse(fault) : sentence;
}

const Keeping = v.strictObject({ params: Params, name: text(LABEL_LENGTH), says: LongText });

const runesOfWords = (words: Word[]): string[] => words.map(({ rune }) => rune.id);

export const saveSentence = action(Keeping, function* (sorcerer, { params: draft, name, says }): Procedure<Sorcerer> {
  const sentence = yield* soundSentence(sorcerer, draft);
  const { saved, words } = sentence;
  // With other runes it is another sentence, whatever it is called.
  const same = saved && equal(runesOfWords(words), runesOfWords(readSentence(sorcerer, saved.params).words));
  yield head({ title: `Save ${name.trim()}` });
  const place = yield* placeFor(SENTENCES.of(sorcerer), name.trim(), same ? saved.id : undefined);
  const params = {
    ...only(draft, ['matter', 'present', 'spread', 'unprepared', 'self', 'apart']),
    runes: written(words),
  };
  const [kept, item] = putItem(sorcerer, SENTENCES, { ...place, params, says });
  // The method and the store are this sorcerer's own, and would mean nothing in a house pack.
  const now = rememberDials(kept, { ...sentence, spell: undefined, saved: item }, draft);
  yield head({
    title: `Save ${item.name}`,
    again: { label: 'Done', link: linkTo('sentence', sentenceDraft(now, item)) },
  });
  return now;
});

export function* learnSpell(
  sorcerer: Sorcerer,
  { params, name, says, skill }: v.InferOutput<typeof Known>,
): Procedure<Sorcerer> {
  const formal = formulation(sorcerer, yield* soundSentence(sorcerer, params));
  if (formal.missing.length)
    return yield* refuse(`A Spell needs all of its runes, and you lack ${formal.missing.join(', ')}.`);
  // A Spell that came in on a sheet with no runes is completed, and keeps its skill.
  const was = SPELLS.of(sorcerer).find((spell) => !spell.runes.length && sameName(spell.name, name));
  const next = {
    id: '',
    name,
    says,
    runes: formal.runes,
    params: formal.setting,
    skill: skill ?? was?.skill ?? formal.skill,
  };
  return yield* editList(sorcerer, SPELLS, { was, next });
}

const Known = v.strictObject({ ...Keeping.entries, skill: v.optional(Percent) });

export const knowSpell = action(Known, learnSpell);
